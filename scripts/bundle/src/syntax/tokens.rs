//! Source text as a tree of tokens that know where they stand.

use std::ops::Range;

use anyhow::{Result, bail};
use rustc_lexer::TokenKind;

/// What sort of token this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword.
    Word,
    /// A number, character or string.
    Literal,
    /// A doc comment. Plain comments are not tokens.
    Doc,
    /// A pair of brackets with all that they enclose.
    Group,
    /// Punctuation or a lifetime.
    Symbol,
}

/// One token, or one bracketed group of them.
#[derive(Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The token as written; for a group, from bracket to bracket.
    pub text: &'a str,
    /// Byte offset in the source.
    pub start: usize,
    /// Where the blanks and comments in front of the token begin.
    pub lead: usize,
    /// The contents of a group.
    pub inner: Vec<Token<'a>>,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// Whether this is a group that opens with `bracket`.
    pub fn opens(&self, bracket: char) -> bool {
        self.kind == Kind::Group && self.text.starts_with(bracket)
    }

    /// The identifier without any `r#`.
    pub fn name(&self) -> &'a str {
        self.text.strip_prefix("r#").unwrap_or(self.text)
    }

    /// Whether a path can go on from here: a name can be followed by `::name`, a keyword cannot.
    pub fn is_path_segment(&self) -> bool {
        const KEYWORDS: [&str; 19] = [
            "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match",
            "move", "mut", "pub", "ref", "return", "use", "where", "while",
        ];
        self.is_word() && !KEYWORDS.contains(&self.text)
    }

    /// The value of a string literal.
    pub fn string(&self) -> Option<String> {
        let literal: syn::LitStr = syn::parse_str(self.text).ok()?;
        Some(literal.value())
    }
}

/// The bytes that a non-empty run of tokens covers.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end()
}

/// Calls `visit` on `tokens` and on the contents of every group within them.
pub fn visit_groups<'a>(tokens: &'a [Token<'a>], visit: &mut impl FnMut(&'a [Token<'a>])) {
    visit(tokens);
    for group in tokens.iter().filter(|token| token.kind == Kind::Group) {
        visit_groups(&group.inner, visit);
    }
}

/// Cuts the source into the lexer's pieces, blanks and comments included.
pub fn lex(source: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = Some(&source[offset..]).filter(|rest| !rest.is_empty())?;
        // The lexer is older than C strings, which are a `c` in front of a string or a raw string.
        let prefix = usize::from(["c\"", "cr\"", "cr#"].iter().any(|one| rest.starts_with(one)));
        let token = rustc_lexer::first_token(&rest[prefix..]);
        let start = offset;
        offset += prefix + token.len;
        Some((token.kind, start..offset))
    })
}

/// Whether a comment is documentation, which the compiler reads as an attribute.
pub fn is_doc_comment(comment: &str) -> bool {
    let starts_with_any = |marks: &[&str]| marks.iter().any(|mark| comment.starts_with(mark));
    starts_with_any(&["///", "//!", "/**", "/*!"]) && !starts_with_any(&["////", "/***", "/**/"])
}

/// Reads the source into token trees. Only unbalanced brackets are an error.
pub fn parse(source: &str) -> Result<Vec<Token<'_>>> {
    use TokenKind::*;
    let line = |offset: usize| source[..offset].matches('\n').count() + 1;
    let mut enclosing: Vec<(Token, Vec<Token>)> = Vec::new();
    let mut tokens: Vec<Token> = Vec::new();
    let mut previous_end = 0;
    for (piece, Range { start, end }) in lex(source) {
        let text = &source[start..end];
        let kind = match piece {
            LineComment | BlockComment { .. } if is_doc_comment(text) => Kind::Doc,
            LineComment | BlockComment { .. } | Whitespace => continue,
            Ident | RawIdent => Kind::Word,
            Literal { .. } => Kind::Literal,
            OpenParen | OpenBrace | OpenBracket => Kind::Group,
            _ => Kind::Symbol,
        };
        let lead = std::mem::replace(&mut previous_end, end);
        let inner = Vec::new();
        let token = Token { kind, text, start, lead, inner };
        match (piece, tokens.last_mut()) {
            _ if kind == Kind::Group => enclosing.push((token, std::mem::take(&mut tokens))),
            (CloseParen | CloseBrace | CloseBracket, _) => {
                let Some((mut group, siblings)) = enclosing.pop() else {
                    bail!("the `{text}` on line {} closes nothing", line(start));
                };
                group.text = &source[group.start..end];
                group.inner = std::mem::replace(&mut tokens, siblings);
                tokens.push(group);
            }
            (Colon | Gt | Dot, Some(last))
                if matches!(&source[last.start..end], "::" | "->" | "=>" | "..") =>
            {
                last.text = &source[last.start..end];
            }
            _ => tokens.push(token),
        }
    }
    if let Some((group, _)) = enclosing.pop() {
        bail!("the `{}` on line {} is never closed", group.text, line(group.start));
    }
    Ok(tokens)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_strings_and_comments_do_not_count() {
        let tokens = parse("a::b(\"(\", ')') /* { */ -> r#\"]\"#").unwrap();
        let texts: Vec<_> = tokens.iter().map(|token| token.text).collect();
        assert_eq!(texts, ["a", "::", "b", "(\"(\", ')')", "->", "r#\"]\"#"]);
    }

    #[test]
    fn a_c_string_is_one_literal() {
        let tokens = parse(r##"c"(" cr"\" cr#"a"]"# abc"d""##).unwrap();
        let texts: Vec<_> = tokens.iter().map(|token| token.text).collect();
        assert_eq!(texts, [r#"c"(""#, r#"cr"\""#, r##"cr#"a"]"#"##, "abc", r#""d""#]);
    }

    #[test]
    fn an_open_bracket_is_reported_with_its_line() {
        let error = parse("\nfn main() {").unwrap_err();
        assert_eq!(error.to_string(), "the `{` on line 2 is never closed");
    }
}
