//! Every message of the commands that a learner uses has its Chinese.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use regex_lite::Regex;
use std::path::Path;
use walkdir::WalkDir;

/// These are for those who write Rust or problems.
const ENGLISH_ONLY: &str = "import/ notebook/ submit/ commands/add.rs commands/bench.rs \
    commands/bundle.rs commands/clipboard.rs commands/listen.rs commands/new.rs \
    commands/notebook.rs commands/template.rs";

/// A text among the arguments of these is no message: it is searched for, or is for developers.
const NOT_SHOWN: &str = "expect contains starts_with ends_with strip_prefix strip_suffix split_once \
    replace regex arg args counted";

/// Collects the English sentences in code that are not beside their Chinese.
struct Scan {
    sentence: Regex,
    found: Vec<(usize, String)>,
}

impl Scan {
    fn code(&mut self, code: TokenStream) {
        let (mut name, mut is_in_constant) = (String::new(), false);
        for token in code {
            match &token {
                TokenTree::Ident(word) => {
                    is_in_constant |= name != "'" && (word == "const" || word == "static");
                    is_in_constant &= word != "fn";
                    name = word.to_string();
                }
                // This keeps the name of a macro for its arguments.
                TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                TokenTree::Punct(mark) => {
                    is_in_constant &= mark.as_char() != ';';
                    name = if "#'".contains(mark.as_char()) {
                        mark.to_string()
                    } else {
                        String::new()
                    };
                }
                TokenTree::Literal(text) if !is_in_constant => self.literal(text),
                TokenTree::Literal(_) => {}
                TokenTree::Group(group) => {
                    let inside = group.stream().to_string();
                    match std::mem::take(&mut name).as_str() {
                        "#" if inside == "test" || inside == "cfg (test)" => return,
                        "#" if group.delimiter() == Delimiter::Bracket => {}
                        "say" | "either" => self.code(
                            group
                                .stream()
                                .into_iter()
                                .skip_while(|it| it.to_string() != ",")
                                .filter(|it| !is_chinese(&it.to_string()))
                                .collect(),
                        ),
                        call if is_in_constant || NOT_SHOWN.split(' ').any(|it| it == call) => {}
                        _ => self.code(group.stream()),
                    }
                }
            }
        }
    }

    fn literal(&mut self, literal: &proc_macro2::Literal) {
        let text = literal.to_string();
        // A raw string is a pattern, and a command, a line of TOML or a unit is the same in both languages.
        let is_prose =
            text.starts_with('"') && !text.starts_with("\"make ") && !text.contains(" = ");
        if is_prose && self.sentence.is_match(&text.replace(" ms", "")) {
            self.found.push((literal.span().start().line, text));
        }
    }
}

fn is_chinese(text: &str) -> bool {
    text.contains(|it| ('\u{4e00}'..='\u{9fff}').contains(&it))
}

fn untranslated(code: &str) -> Vec<(usize, String)> {
    let sentence = Regex::new(r#"[" ][A-Za-z][a-z]+[,:]? ([a-z]+|\{)|\} [a-z]{2,}"#).unwrap();
    let mut scan = Scan { sentence, found: Vec::new() };
    scan.code(code.parse().unwrap());
    scan.found
}

#[test]
fn the_scan_finds_a_message_without_its_chinese() {
    let code = r#"
        /// A comment is no message.
        const WORDS: &str = "no space";
        fn run(file: &'static str) {
            bail!("cannot read {file}");
            warn(say!("it is slow", "很慢"));
            warn(say!("it is large", "it is large"));
        }"#;
    assert_eq!(Vec::from_iter(untranslated(code).iter().map(|it| it.0)), [5, 7]);
}

#[test]
fn no_message_for_a_learner_is_in_english_only() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in WalkDir::new(&root).sort_by_file_name().into_iter().map(Result::unwrap) {
        let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
        if name.ends_with(".rs") && !ENGLISH_ONLY.split(' ').any(|it| name.starts_with(it)) {
            let texts = untranslated(&std::fs::read_to_string(file.path()).unwrap());
            found.extend(texts.iter().map(|(line, text)| format!("{name}:{line}: {text}")));
        }
    }
    assert!(found.is_empty(), "give these to `say!` with their Chinese:\n{}", found.join("\n"));
}
