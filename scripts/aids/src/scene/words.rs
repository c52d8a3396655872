//! The words around a scene's drawing. [`either`](crate::either) gives them in two languages.

use super::{Scene, describe};
use std::hash::Hash;

impl<S: Clone + Eq + Hash> Scene<'_, S> {
    /// What the problem asks for, in a sentence.
    pub fn goal(self, text: impl ToString) -> Self {
        self.line("goal", text)
    }

    /// What the state that the search looks for is called, if not "the goal": `"the exit"`.
    pub fn target(self, name: impl ToString) -> Self {
        self.line("target", name)
    }

    /// A sentence that helps to read the picture, such as the rule that decides the answer.
    pub fn note(self, text: impl ToString) -> Self {
        self.line("note", text)
    }

    /// What these characters of the map mean, for the legend. That may be `#` or `.` too.
    pub fn mark(self, characters: &str, meaning: impl ToString) -> Self {
        self.line(&format!("mark {characters}"), meaning)
    }

    /// What a distance counts, for the legend: `"minutes from the start"`.
    pub fn numbers_mean(self, text: impl ToString) -> Self {
        self.line("numbers", text)
    }

    /// What a state's [`label`](Self::label) means, for the legend.
    pub fn labels_mean(self, text: impl ToString) -> Self {
        self.line("labels", text)
    }

    /// Names the levels of a map that is drawn once for each table of distances.
    pub fn tables(self, names: &[&str]) -> Self {
        names.iter().fold(self, |scene, name| scene.line("table", name))
    }

    /// Numbers the rows, columns and levels from 1, as the statement may.
    pub fn counting_from_one(self) -> Self {
        self.line("origin", 1)
    }

    /// What the search found, in place of the length of the route.
    pub fn result(self, text: impl ToString) -> Self {
        self.line("result", text)
    }

    /// What a right program prints for this case. It may have several lines.
    pub fn answer(self, text: impl ToString) -> Self {
        text.to_string().split('\n').fold(self, |scene, line| scene.line("answer", line))
    }

    /// The [`answer`](Self::answer) is the goal's distance, or `otherwise` if it was not reached.
    pub fn answer_distance_or(self, otherwise: impl ToString) -> Self {
        let answer = self.distance().map_or(otherwise.to_string(), |steps| steps.to_string());
        self.answer(answer)
    }

    pub(super) fn line(mut self, keyword: &str, text: impl ToString) -> Self {
        self.lines.push(describe::line(keyword, &text.to_string()));
        self
    }
}
