//! The report on a file that does not compile: its first error, since the others often follow from that.

use super::glossary;
use crate::common::locale::{either, say};
use crate::common::text;
use itertools::Itertools;
use regex_lite::Regex;

/// The name of a template can run away, but the end of a line often tells the cause.
const MOST_CHARACTERS: usize = 300;

/// A compiler's first error.
pub struct Mistake<'a> {
    pub file: &'a str,
    pub source: &'a [u8],
    pub line: Option<usize>,
    /// The compiler's words.
    pub text: String,
    /// What to change, if the tool knows that better than the compiler does.
    pub advice: Option<String>,
    /// Further lines, from the compiler or the tool.
    pub notes: Vec<String>,
}

impl Mistake<'_> {
    /// The line after the heading is a whole reason, for a table that has room for no more.
    pub fn report(self, language: &str) -> String {
        let Mistake { file, source, line, text, advice, notes } = self;
        let code = line.and_then(|it| source.split(|&byte| byte == b'\n').nth(it.checked_sub(1)?));
        let code = code.map(|code| String::from_utf8_lossy(code).trim().replace('\t', " "));
        let place = line.map_or(format!("{file}: "), |line| format!("{file}:{line}: "));
        let advice = code.as_deref().and_then(on_foreign_character).or(advice);
        let advice = advice.or_else(|| either(None, glossary::in_chinese(&text)));
        let reasons = advice
            .into_iter()
            .chain([say!("error: {text}", "错误：{text}")])
            .map(|it| place.clone() + &it);
        let quote = line.zip(code).map(|(line, code)| format!("{line:5} | {code}"));
        let shown =
            |line: String| text::printable(&String::from_iter(line.chars().take(MOST_CHARACTERS)));
        let lines = reasons.chain(quote).chain(notes).map(shown).join("\n");
        say!(
            "{file} does not compile as {language}:\n{lines}",
            "{file} 编译错误（{language}）：\n{lines}"
        )
    }
}

/// Looks outside a line's strings and comments for what a Chinese keyboard layout gives.
fn on_foreign_character(line: &str) -> Option<String> {
    let skipped =
        Regex::new(r#"//.*|/\*.*?(\*/|$)|"(\\.|[^"\\])*""#).expect("the pattern is valid");
    skipped.replace_all(line, "").chars().find_map(|mark| match mark {
        '\u{2018}'..='\u{201d}' | '\u{3000}'..='\u{3011}' | '！'..='～' => Some(say!(
            "`{mark}` is a full-width character; type the ASCII one that it looks like",
            "“{mark}”是全角字符，请换成英文输入法下的半角字符",
        )),
        char::REPLACEMENT_CHARACTER => Some(say!(
            "this line has a character that is not UTF-8, such as a full-width `；` or a Chinese name in GBK; retype it in ASCII",
            "这一行有不是 UTF-8 的字符，比如 GBK 编码的全角“；”或中文名字；请在英文输入法下重新输入",
        )),
        _ => None,
    })
}
