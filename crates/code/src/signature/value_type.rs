//! The types that judges give a function, whatever a language calls them.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueType {
    /// Whatever the value is, as in a language without types.
    Any,
    /// Of a function that changes its first argument, or of a method with no result.
    Nothing,
    Boolean,
    Integer {
        bits: u32,
        is_signed: bool,
    },
    Real,
    Character,
    Text,
    List(Box<ValueType>),
    /// LeetCode's `TreeNode`, written in level order.
    Tree,
    /// Its `ListNode`, written as a list.
    Linked,
    Unsupported,
}

const LISTS: [&str; 10] = [
    "vector",
    "deque",
    "List",
    "ArrayList",
    "LinkedList",
    "MutableList",
    "Array",
    "Collection",
    "list",
    "Sequence",
];
/// They say nothing of the value.
const QUALIFIERS: [&str; 8] = ["const", "final", "std", "java", "util", "struct", "signed", "out"];
/// What a script's annotation may hold beside a node's class, and still be a plain value.
const PLAIN: [&str; 22] = [
    "Optional",
    "Union",
    "Any",
    "None",
    "List",
    "Sequence",
    "Tuple",
    "Set",
    "Dict",
    "Iterable",
    "Array",
    "Number",
    "String",
    "Boolean",
    "BigInt",
    "Object",
    "Counter",
    "Deque",
    "DefaultDict",
    "MutableSequence",
    "Collection",
    "Literal",
];

impl ValueType {
    pub fn list_of(self) -> Self {
        Self::List(Box::new(self))
    }

    /// Within all its lists.
    pub fn innermost(&self) -> &Self {
        if let Self::List(item) = self { item.innermost() } else { self }
    }

    /// How many lists are around that.
    pub fn depth(&self) -> usize {
        if let Self::List(item) = self { 1 + item.depth() } else { 0 }
    }

    pub fn is_a_node(&self) -> bool {
        matches!(self, Self::Tree | Self::Linked)
    }

    /// From the tokens of a type in C, C++, Java or Kotlin. Only in C is a pointer a list.
    pub(super) fn of_tokens(tokens: &[&str], is_c: bool) -> Self {
        const MOST_TOKENS: usize = 64;
        let is_noise =
            |it: &&str| QUALIFIERS.contains(it) || ["&", ":", ".", "?", "]"].contains(it);
        match Vec::from_iter(tokens.iter().copied().filter(|it| !is_noise(it))) {
            tokens if tokens.len() > MOST_TOKENS => Self::Unsupported,
            tokens => Self::of_plain(&tokens, is_c),
        }
    }

    fn of_plain(tokens: &[&str], is_c: bool) -> Self {
        let integer = |bits, is_signed| Self::Integer { bits, is_signed };
        match tokens {
            ["TreeNode"] | ["TreeNode", "*"] if !is_c => Self::Tree,
            ["ListNode"] | ["ListNode", "*"] if !is_c => Self::Linked,
            ["char", "*" | "["] if is_c => Self::Text,
            [item @ .., "["] => Self::of_plain(item, is_c).list_of(),
            [item @ .., "*"] if is_c => Self::of_plain(item, is_c).list_of(),
            [list, "<", item @ .., ">"] if LISTS.contains(list) => {
                Self::of_plain(item, is_c).list_of()
            }
            ["void" | "Unit"] => Self::Nothing,
            ["auto" | "Object" | "Any"] => Self::Any,
            ["bool" | "_Bool" | "boolean" | "Boolean"] => Self::Boolean,
            ["char" | "Char" | "Character"] => Self::Character,
            ["string" | "String"] => Self::Text,
            ["float" | "double" | "Float" | "Double"] | ["long", "double"] => Self::Real,
            ["byte" | "Byte"] => integer(8, true),
            ["short" | "Short"] | ["short", "int"] => integer(16, true),
            [] | ["int" | "Int" | "Integer" | "int32_t"] => integer(32, true),
            ["long" | "Long" | "int64_t"] | ["long", "int" | "long"] | ["long", "long", "int"] => {
                integer(64, true)
            }
            ["uint32_t"] => integer(32, false),
            ["uint64_t" | "size_t"] => integer(64, false),
            ["unsigned", signed @ ..] => match Self::of_plain(signed, is_c) {
                Self::Integer { bits, .. } => integer(bits, false),
                _ => Self::Unsupported,
            },
            // As Kotlin's `IntArray`.
            [array] if let Some(item) = array.strip_suffix("Array") => {
                Self::of_plain(&[item], is_c).list_of()
            }
            _ => Self::Unsupported,
        }
    }

    /// From an annotation or a comment in a script, which nothing enforces. Any number is a real.
    pub(super) fn of_annotation(text: &str) -> Self {
        let words = Vec::from_iter(text.split(|it: char| !it.is_alphanumeric() && it != '_'));
        let node =
            match words.iter().find(|it| !PLAIN.contains(it) && it.contains(char::is_uppercase)) {
                Some(&"TreeNode") => Self::Tree,
                Some(&"ListNode") => Self::Linked,
                Some(_) => return Self::Unsupported,
                None => {
                    return match &*text.trim().to_lowercase() {
                        "none" | "void" => Self::Nothing,
                        "bool" | "boolean" => Self::Boolean,
                        "int" | "float" | "number" => Self::Real,
                        _ => Self::Any,
                    };
                }
            };
        let lists =
            words.iter().filter(|it| LISTS.contains(it)).count() + text.matches("[]").count();
        (0..lists.min(8)).fold(node, |item, _| item.list_of())
    }
}
