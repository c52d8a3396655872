//! Changes the blanks between tokens, and never a token.

use rustc_lexer::TokenKind;

use crate::syntax::{is_doc_comment, lex};

/// A minified line ends at the first good place after this many bytes.
const LINE_LENGTH: usize = 160;

/// Pairs of characters that read differently without a blank between them.
const COMPOUNDS: [&str; 26] = [
    "::", "->", "=>", "==", "<=", ">=", "!=", "&&", "||", "<<", ">>", "+=", "-=", "*=", "/=", "%=",
    "^=", "&=", "|=", "..", ".=", "<-", "//", "/*", "##", "#\"",
];

/// The code without comments and needless blanks, in lines of moderate length.
pub fn minify(code: &str) -> String {
    let mut result = String::new();
    let mut line_start = 0;
    let mut previous = TokenKind::Whitespace;
    let mut had_gap = false;
    for (kind, range) in lex(code) {
        let text = &code[range];
        let is_comment = matches!(kind, TokenKind::LineComment | TokenKind::BlockComment { .. });
        if kind == TokenKind::Whitespace || (is_comment && !is_doc_comment(text)) {
            had_gap = true;
            continue;
        }
        let may_break = result.ends_with([';', ',', '{', '}']);
        if previous == TokenKind::LineComment
            || (may_break && result.len() - line_start > LINE_LENGTH)
        {
            result.push('\n');
            line_start = result.len();
        } else if had_gap && would_merge(previous, &result, text) {
            result.push(' ');
        }
        result += text;
        (previous, had_gap) = (kind, false);
    }
    result + "\n"
}

fn would_merge(previous: TokenKind, before: &str, after: &str) -> bool {
    let (Some(last), Some(first)) = (before.chars().last(), after.chars().next()) else {
        return false;
    };
    // A quote or `#` directly after a word makes the word a literal's prefix.
    let starts_word = first.is_alphanumeric() || matches!(first, '_' | '"' | '\'' | '#');
    match previous {
        TokenKind::Literal { .. } => starts_word || first == '.',
        TokenKind::Ident | TokenKind::RawIdent | TokenKind::Lifetime { .. } => starts_word,
        _ => COMPOUNDS.contains(&String::from_iter([last, first]).as_str()),
    }
}

/// The code without the runs of blank lines that removed items leave behind.
pub fn close_gaps(code: &str) -> String {
    let mut result = String::new();
    for (kind, range) in lex(code) {
        let (text, after) = (&code[range.clone()], &code[range.end..]);
        match text.rsplit_once('\n') {
            Some((blank, indent)) if kind == TokenKind::Whitespace => {
                let is_at_brace = result.ends_with('{') || after.starts_with('}');
                result += if blank.contains('\n') && !is_at_brace { "\n\n" } else { "\n" };
                result += indent;
            }
            _ => result += text,
        }
    }
    result + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minifying_keeps_the_blanks_that_matter() {
        let code = "let x : :: a :: B < 'a > = & & y / * p ; // note\n \
                    if a < - 1 { return \"a  b\" } 1 . max ( 2 )";
        let expected = "let x: ::a::B<'a> =& &y/ *p;if a< -1{return \"a  b\"}1 .max(2)\n";
        assert_eq!(minify(code), expected);
    }

    #[test]
    fn long_code_is_broken_into_lines() {
        let minified = minify(&"call(first, second);\n".repeat(100));
        assert!(minified.lines().all(|line| line.len() < LINE_LENGTH + 20));
        assert_eq!(minified.replace('\n', ""), "call(first,second);".repeat(100));
    }

    #[test]
    fn gaps_close_but_not_inside_strings() {
        let code = "mod a {\n\n    a!();\n\n\n\n    b!(\"\n\n\n\");\n\n}";
        assert_eq!(close_gaps(code), "mod a {\n    a!();\n\n    b!(\"\n\n\n\");\n}\n");
    }
}
