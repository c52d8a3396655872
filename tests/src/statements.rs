//! Every lesson has a statement in both languages, in the shape that docs/problems.md describes,
//! and with the facts of its manifest and its sample.

use crate::support::{Tests, has, hosts, lessons, read, settings};

struct Language {
    /// The name of a statement, and of the page that lists the course.
    file: &'static str,
    other_file: &'static str,
    /// The one that its readers are more likely to want comes first.
    solutions: [&'static str; 2],
    headings: [&'static str; 6],
    time: &'static str,
    memory: &'static str,
    hint: &'static str,
    no_judge: &'static str,
}

const LANGUAGES: [Language; 2] = [
    Language {
        file: "README.md",
        other_file: "README.zh-CN.md",
        solutions: ["src/main.rs", "solution.cpp"],
        headings: ["Input", "Output", "Limits", "Sample", "Judges", "Hints"],
        time: "Time: ",
        memory: "Memory: ",
        hint: "Hint",
        no_judge: "no judge",
    },
    Language {
        file: "README.zh-CN.md",
        other_file: "README.md",
        solutions: ["solution.cpp", "src/main.rs"],
        headings: ["输入格式", "输出格式", "数据范围", "样例", "评测网站", "提示"],
        time: "时间限制：",
        memory: "内存限制：",
        hint: "提示",
        no_judge: "没有可以提交的评测网站",
    },
];

pub fn tests() -> Tests {
    Tests::default()
        .quick_for_each(lessons(), a_statement_has_a_title_links_the_task_and_then_the_six_sections)
        .quick_for_each(lessons(), input_and_output_can_become_a_comment)
        .quick_for_each(lessons(), the_sample_is_the_first_pair_with_labels_and_a_reason)
        .quick_for_each(lessons(), the_time_and_the_memory_are_the_home_judges)
        .quick_for_each(
            lessons(),
            every_host_has_a_link_and_all_but_the_first_say_how_to_test_for_them,
        )
        .quick_for_each(lessons(), three_hints_are_folded_away_and_the_last_is_a_numbered_outline)
        .quick_for_each(lessons(), relative_links_lead_to_files)
        .quick_for_each(
            lessons(),
            the_course_links_to_the_statement_in_its_language_and_to_the_solutions,
        )
}

/// The sections, in the order of a language's `headings`.
enum Section {
    Input,
    Output,
    Limits,
    Sample,
    Judges,
    Hints,
}

struct Statement {
    language: &'static Language,
    path: String,
    text: String,
}

impl Statement {
    fn section(&self, section: Section) -> &str {
        let heading = format!("\n## {}\n", self.language.headings[section as usize]);
        let Some((_, rest)) = self.text.split_once(&heading) else {
            panic!("{} lacks {}", self.path, heading.trim())
        };
        rest.split("\n## ").next().unwrap().trim()
    }
}

fn statements(slug: &str) -> impl Iterator<Item = Statement> {
    LANGUAGES.iter().map(move |language| {
        let path = format!("problems/{slug}/{}", language.file);
        Statement { language, text: read(&path), path }
    })
}

/// Where each Markdown link leads.
fn links(text: &str) -> Vec<&str> {
    text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()).collect()
}

fn a_statement_has_a_title_links_the_task_and_then_the_six_sections(slug: &str) {
    for Statement { language, path, text, .. } in statements(slug) {
        let opening: Vec<_> = text.split("\n## ").next().unwrap().trim().split("\n\n").collect();
        let ([title, link_line, _] | [title, link_line, _, _]) = opening[..] else {
            panic!("{path} needs a title, a line of links, and the task in one or two paragraphs")
        };
        assert!(title.starts_with("# ") && !title.contains('\n'), "{path}: {title}");
        assert!(!link_line.contains('\n'), "{path}: {link_line}");
        let [first, second] = language.solutions;
        assert_eq!(links(link_line), [language.other_file, first, second], "{path}");
        let headings: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("## ")).collect();
        assert_eq!(headings, language.headings, "{path}");
    }
}

fn input_and_output_can_become_a_comment(slug: &str) {
    for statement in statements(slug) {
        for text in [Section::Input, Section::Output].map(|it| statement.section(it)) {
            assert!(!text.is_empty(), "{}", statement.path);
            // A table, a link, a code block, LaTeX, and the end of a comment in C.
            for mark in ["|", "](", "```", "\\", "*/"] {
                assert!(!text.contains(mark), "{} has {mark} in:\n{text}", statement.path);
            }
        }
    }
}

fn the_sample_is_the_first_pair_with_labels_and_a_reason(slug: &str) {
    for statement in statements(slug) {
        let path = &statement.path;
        let parts: Vec<_> = statement.section(Section::Sample).split("```").collect();
        let [input_label, input, output_label, output, reason] = parts[..] else {
            panic!("{path} needs two blocks in its sample")
        };
        for words in [input_label, output_label, reason] {
            assert!(!words.trim().is_empty(), "{path} lacks a label or the reason");
        }
        for (block, ending) in [(input, "in"), (output, "out")] {
            let file = read(&format!("judge-data/{slug}/sample-1.{ending}"));
            let lines: Vec<_> = file.lines().map(str::trim_end).collect();
            assert_eq!(block, format!("text\n{}\n", lines.join("\n")), "{path}");
        }
    }
}

fn the_time_and_the_memory_are_the_home_judges(slug: &str) {
    for statement in statements(slug) {
        let (settings, hosts) = (settings(slug).unwrap(), hosts(slug));
        let limit = |key: &str| {
            let at_home = hosts.first().and_then(|home| home.get(key));
            at_home.unwrap_or(&settings[key]).as_integer().unwrap()
        };
        let Language { time, memory, .. } = statement.language;
        for expected in [
            format!("- {time}{} s", limit("time-limit-ms") as f64 / 1000.0),
            format!("- {memory}{} MB", limit("memory-limit-mb")),
        ] {
            let mut lines = statement.section(Section::Limits).lines();
            assert!(lines.any(|line| line == expected), "{} lacks {expected}", statement.path);
        }
    }
}

fn every_host_has_a_link_and_all_but_the_first_say_how_to_test_for_them(slug: &str) {
    let judges: toml::Table = read("scripts/judge/assets/judges.toml").parse().unwrap();
    let judges = judges["judge"].as_array().unwrap();
    for statement in statements(slug) {
        let (path, hosts) = (&statement.path, hosts(slug));
        let section = statement.section(Section::Judges);
        assert_eq!(section.contains(statement.language.no_judge), hosts.is_empty(), "{path}");
        let items: Vec<_> = section.split("- [").skip(1).collect();
        assert_eq!(items.len(), hosts.len(), "{path} needs an item for each host");

        for (index, (host, item)) in hosts.iter().zip(items).enumerate() {
            let name = host["judge"].as_str().unwrap();
            assert!(index == 0 || item.contains(&format!("`JUDGE={name}`")), "{path}: {item}");
            let link = *links(item).first().unwrap_or_else(|| panic!("{path}: {item}"));
            // A host with no id, such as a contest's rules, has no page for the problem.
            let Some(id) = host.get("id").and_then(toml::Value::as_str) else { continue };
            let judge = judges.iter().find(|judge| judge["name"] == host["judge"]).unwrap();
            let id = match judge.get("ids").and_then(|ids| ids.get("offset")?.as_integer()) {
                Some(offset) => (id.parse::<i64>().unwrap() + offset).to_string(),
                None => id.to_string(),
            };
            let mut words = link.split(['/', '=', '.']);
            assert!(
                link.starts_with("http") && words.any(|word| word == id),
                "{path}: {link} is not the page of {id} on {name}"
            );
        }
    }
}

fn three_hints_are_folded_away_and_the_last_is_a_numbered_outline(slug: &str) {
    for statement in statements(slug) {
        let path = &statement.path;
        let blocks: Vec<_> =
            statement.section(Section::Hints).split_inclusive("</details>").collect();
        assert_eq!(blocks.len(), 3, "{path}");
        for (number, block) in (1..).zip(blocks) {
            let opening = format!("<details>\n<summary>{} {number}", statement.language.hint);
            let hint = block
                .trim_start()
                .strip_prefix(&opening)
                .and_then(|rest| rest.split_once("</summary>\n\n"))
                .and_then(|(_, rest)| rest.strip_suffix("\n\n</details>"))
                .unwrap_or_else(|| panic!("{path}: hint {number} has another shape"));
            assert!(!hint.contains("```"), "{path}: hint {number} has code");
            assert!(number < 3 || hint.starts_with("1. "), "{path}: the outline has no steps");
        }
    }
}

fn relative_links_lead_to_files(slug: &str) {
    for Statement { path, text, .. } in statements(slug) {
        for link in links(&text).into_iter().filter(|link| !link.starts_with("http")) {
            assert!(has(slug, link.split('#').next().unwrap()), "{path} links to {link}");
        }
    }
}

fn the_course_links_to_the_statement_in_its_language_and_to_the_solutions(slug: &str) {
    for Statement { language, path, .. } in statements(slug) {
        let course = read(language.file);
        let row = course.lines().find(|line| line.contains(&format!(" | [{slug}](")));
        let [first, second] = language.solutions.map(|file| format!("problems/{slug}/{file}"));
        assert_eq!(row.map(links), Some(vec![&*path, &*first, &*second]), "{}", language.file);
    }
}
