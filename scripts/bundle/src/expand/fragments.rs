//! How many tokens a macro's `$name:kind` takes.

use syn::parse::{Parse, ParseStream, Parser};

use crate::syntax::{Item, Kind, Token};

/// The operators that are one token to the compiler and several to [`crate::syntax`].
const OPERATORS: [&str; 20] = [
    "<<=", ">>=", "...", "..=", "==", "<=", ">=", "!=", "&&", "||", "<<", ">>", "+=", "-=", "*=",
    "/=", "%=", "^=", "&=", "|=",
];

/// What a `$name:kind` stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Fragment {
    Block,
    Expression,
    Identifier,
    Item,
    Lifetime,
    Literal,
    Meta,
    Path,
    Tree,
    Type,
    Visibility,
}

impl Fragment {
    /// Patterns and statements are left out: where they end depends on the edition.
    pub fn named(kind: &str) -> Option<Fragment> {
        Some(match kind {
            "block" => Fragment::Block,
            "expr" | "expr_2021" => Fragment::Expression,
            "ident" => Fragment::Identifier,
            "item" => Fragment::Item,
            "lifetime" => Fragment::Lifetime,
            "literal" => Fragment::Literal,
            "meta" => Fragment::Meta,
            "path" => Fragment::Path,
            "tt" => Fragment::Tree,
            "ty" => Fragment::Type,
            "vis" => Fragment::Visibility,
            _ => return None,
        })
    }

    /// The number of tokens that it takes from the front of `tokens`, if it matches there.
    pub fn length(self, tokens: &[Token]) -> Option<usize> {
        let Some(first) = tokens.first() else { return (self == Self::Visibility).then_some(0) };
        let is_literal = |token: &Token| token.kind == Kind::Literal;
        match self {
            Self::Block => first.opens('{').then_some(1),
            Self::Identifier => (first.is_word() && !first.is("_")).then_some(1),
            Self::Item => Item::parse(tokens).map(|item| item.tokens.len()),
            Self::Lifetime => is_lifetime(first).then_some(1),
            Self::Literal if first.is("-") => is_literal(tokens.get(1)?).then_some(2),
            Self::Literal => {
                (is_literal(first) || matches!(first.text, "true" | "false")).then_some(1)
            }
            Self::Tree => Some(operator_length(tokens)),
            Self::Expression => parsed_length::<syn::Expr>(tokens),
            Self::Meta => parsed_length::<syn::Meta>(tokens),
            Self::Path => parsed_length::<syn::Path>(tokens),
            Self::Type => parsed_length::<syn::Type>(tokens),
            Self::Visibility if first.is("pub") => parsed_length::<syn::Visibility>(tokens),
            Self::Visibility => Some(0),
        }
    }
}

fn is_lifetime(token: &Token) -> bool {
    token.kind == Kind::Symbol && token.text.starts_with('\'')
}

/// How many of `tokens` make up the compiler's first token.
fn operator_length(tokens: &[Token]) -> usize {
    let is_operator = |run: &[Token]| {
        run.iter().all(|token| token.kind == Kind::Symbol)
            && run[1..].iter().all(|token| token.lead == token.start)
            && OPERATORS.contains(&String::from_iter(run.iter().map(|token| token.text)).as_str())
    };
    [3, 2].into_iter().find(|&length| tokens.get(..length).is_some_and(is_operator)).unwrap_or(1)
}

/// How many tokens syn takes for a `T`.
fn parsed_length<T: Parse>(tokens: &[Token]) -> Option<usize> {
    let tokens = tokens.split(|token| token.is(";") || token.is("=>")).next()?;
    // Most are a single name in a long list, which is not worth handing over.
    if tokens.first()?.is_path_segment() && tokens.get(1).is_none_or(|next| next.is(",")) {
        return Some(1);
    }
    let count_rest = |input: ParseStream| {
        input.parse::<T>()?;
        input.step(|cursor| {
            let (mut rest, mut count) = (*cursor, 0);
            while let Some((_, after)) = rest.token_tree() {
                (rest, count) = (after, count + 1);
            }
            Ok((count, rest))
        })
    };
    let gap = |token: &Token| if token.lead == token.start { "" } else { " " };
    let text: String = tokens.iter().flat_map(|token| [gap(token), token.text]).collect();
    let mut unread: usize = count_rest.parse_str(&text).ok()?;
    let mut length = tokens.len();
    while unread > 0 {
        length = length.checked_sub(1)?;
        // To syn, each character of punctuation is a token, and a lifetime is two.
        unread = unread.checked_sub(match &tokens[length] {
            token if is_lifetime(token) => 2,
            token if token.kind == Kind::Symbol => token.text.len(),
            _ => 1,
        })?;
    }
    Some(length)
}
