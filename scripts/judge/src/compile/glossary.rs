//! The usual errors of GCC, clang, javac and Python, in Chinese.

use regex_lite::Regex;

/// The first pattern that fits counts. `$1` stands for its first group that took part.
const MEANINGS: [(&str, &str); 19] = [
    (
        r"expected (',' or )?';'|';' expected|expected initializer before",
        "缺少分号，也可能是上一行的末尾缺少",
    ),
    (
        r"'(\w+)' (?:was not declared|has not been declared|undeclared|does not name a type|is not a member of 'std')|(?:undeclared identifier|unknown type name) '(\w+)'|cannot find symbol.*symbol: \w+ (\w+)",
        "找不到名字 $1：请检查拼写，以及有没有先定义它、有没有包含头文件",
    ),
    (r"no member named '(\w+)'", "没有叫 $1 的成员，请检查拼写"),
    (r"reference to '(\w+)' is ambiguous", "$1 和标准库里的名字重复了，请换一个名字"),
    (
        r"redeclar|redefinition|conflicting (declaration|types)|is already defined",
        "同一个名字定义了两次",
    ),
    (r"expected (?:'\}'|declaration or statement at end)|reached end of file", "少了一个右花括号"),
    (r"expected '([():\]{])'|'([():\]{])' expected", "这里或者前面缺少 $1"),
    (r"was never closed|unmatched '|does not match opening", "括号不配对"),
    (r"missing terminating|unclosed (string|character)|unterminated string", "引号不配对"),
    (r"'else' without", "else 前面没有配对的 if：请检查花括号，以及 if 后面有没有多写分号"),
    (r"expected (primary-)?expression|illegal start of", "表达式不完整：可能多写或少写了符号"),
    (
        r"expected (unqualified-id|declaration|identifier)",
        "这里应该是一个定义：请检查花括号是否配对，名字是不是关键字",
    ),
    (
        r"'operator(?:<<|>>)'|invalid operands.*stream",
        "cin 要配 >>，cout 要配 <<；结构体不能整个输入或输出",
    ),
    (r"no match for 'operator|invalid operands|bad operand types", "这个运算符不能用于这些类型"),
    (r"no matching (member )?function|too (few|many) arguments", "参数的个数或类型不对"),
    (
        r"cannot convert|could not convert|invalid conversion|no viable conversion|incompatible types",
        "类型不匹配",
    ),
    (r"lvalue required|is not assignable", "这里不能赋值：是不是把 == 写成了 =？"),
    (r"No such file|file not found", "找不到这个头文件，请检查拼写"),
    (r"indent", "缩进不对"),
];

/// What a compiler's error means, if it is a usual one.
pub fn in_chinese(error: &str) -> Option<String> {
    MEANINGS.iter().find_map(|(pattern, meaning)| {
        let parts = Regex::new(pattern).expect("the pattern is valid").captures(error)?;
        let name = parts.iter().skip(1).flatten().next();
        Some(meaning.replace("$1", name.map_or("", |it| it.as_str())))
    })
}

#[test]
fn each_compilers_words_for_a_mistake_get_the_same_meaning() {
    for (error, meaning) in [
        ("expected ';' before 'for'", "缺少分号"),
        ("expected ',' or ';' before 'cin'", "缺少分号"),
        ("';' expected", "缺少分号"),
        ("'seen' was not declared in this scope", "找不到名字 seen："),
        ("use of undeclared identifier 'seen'", "找不到名字 seen："),
        ("cannot find symbol; symbol: variable seen", "找不到名字 seen："),
        ("expected ')' before ';' token", "缺少 )"),
        ("expected ':'", "缺少 :"),
        ("unexpected indent", "缩进"),
    ] {
        assert!(in_chinese(error).is_some_and(|it| it.contains(meaning)), "{error}");
    }
    assert_eq!(in_chinese("size of array is too large"), None);
}
