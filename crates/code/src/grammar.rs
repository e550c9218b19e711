//! The languages that are read, and what their grammars call the same things.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
}

impl Grammar {
    /// By the first extension of a language's entry.
    pub fn of(extension: &str) -> Option<Self> {
        Some(match extension {
            "c" => Self::C,
            "cc" | "cpp" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cc",
            Self::Java => "java",
            Self::Python => "py",
            Self::JavaScript => "js",
        }
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether it has no declared types, and needs no build.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    /// What ends a statement.
    pub fn terminator(self) -> &'static str {
        if self == Self::Python { "" } else { ";" }
    }

    /// The 64-bit integer type.
    pub fn long(self) -> &'static str {
        if self == Self::Java { "long" } else { "long long" }
    }

    /// What makes a literal one of that type.
    pub fn long_suffix(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => "LL",
            Self::Java => "L",
            Self::Python | Self::JavaScript => "",
        }
    }

    pub(super) fn language(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
        }
        .into()
    }
}

/// Whether a function of this name reads the standard input, by the libraries' names and by habit.
pub fn is_a_reader(function: &str) -> bool {
    const READERS: &str = "scanf scanf_s getchar gets fgets getline input read readline readlines \
        readLine readFileSync readInt nextInt nextLong nextDouble nextLine nextToken";
    READERS.split(' ').any(|it| it == function)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    Character,
    String,
    Boolean,
    Binary,
    /// With `=`, or with `+=` and its kin.
    Assignment,
    /// `++` or `--`.
    Increment,
    Unary,
    Call,
    Arguments,
    Index,
    Member,
    Conditional,
    Parentheses,
    Cast,
    Block,
    If,
    Loop,
    Return,
    /// `break` or `continue`.
    Jump,
    Declaration,
    Function,
    Other,
}

impl Kind {
    pub(super) fn of(name: &str) -> Self {
        match name {
            "identifier" => Self::Name,
            "number_literal" | "number" | "integer" | "float" => Self::Number,
            "decimal_integer_literal" | "hex_integer_literal" => Self::Number,
            "decimal_floating_point_literal" => Self::Number,
            "char_literal" | "character_literal" => Self::Character,
            "string_literal" | "string" | "template_string" => Self::String,
            "true" | "false" => Self::Boolean,
            "binary_expression" | "binary_operator" => Self::Binary,
            "boolean_operator" | "comparison_operator" => Self::Binary,
            "assignment_expression" | "augmented_assignment_expression" => Self::Assignment,
            "assignment" | "augmented_assignment" => Self::Assignment,
            "update_expression" => Self::Increment,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "call_expression" | "method_invocation" | "call" => Self::Call,
            "argument_list" | "arguments" => Self::Arguments,
            "subscript_expression" | "array_access" | "subscript" => Self::Index,
            "field_expression" | "field_access" | "member_expression" | "attribute" => Self::Member,
            "conditional_expression" | "ternary_expression" => Self::Conditional,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "cast_expression" => Self::Cast,
            "compound_statement" | "block" | "statement_block" | "constructor_body" => Self::Block,
            "if_statement" | "elif_clause" => Self::If,
            "for_statement" | "while_statement" | "do_statement" => Self::Loop,
            "for_range_loop" | "enhanced_for_statement" | "for_in_statement" => Self::Loop,
            "return_statement" => Self::Return,
            "break_statement" | "continue_statement" => Self::Jump,
            "declaration" | "field_declaration" | "local_variable_declaration" => Self::Declaration,
            "lexical_declaration" | "variable_declaration" => Self::Declaration,
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                Self::Function
            }
            "function_declaration" | "function_expression" | "method_definition" => Self::Function,
            "lambda_expression" | "lambda" | "arrow_function" => Self::Function,
            _ => Self::Other,
        }
    }
}
