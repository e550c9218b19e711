//! A guess at an expression's type: enough to tell what could stand in for what.

use super::{Grammar, Kind, Node, Symbols, Variable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Integer,
    /// Of 64 bits, in a language that has narrower ones.
    Long,
    Real,
    Character,
    Boolean,
    String,
    /// An array, a pointer or a vector.
    List(Box<Type>),
    /// As it is spelled.
    Other(String),
    Unknown,
}

impl Type {
    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Integer | Self::Long)
    }

    pub fn is_number(&self) -> bool {
        self.is_integer() || matches!(self, Self::Real | Self::Character)
    }

    pub fn is_scalar(&self) -> bool {
        self.is_number() || *self == Self::Boolean
    }

    /// Of a list of lists, what the inner ones hold.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::List(element) => element.innermost(),
            other => other,
        }
    }

    fn in_lists(self, depth: usize) -> Self {
        (0..depth).fold(self, |inner, _| Self::List(Box::new(inner)))
    }

    /// Of arithmetic on the two.
    fn joined(self, other: Self) -> Self {
        match (self, other) {
            (Self::String, _) | (_, Self::String) => Self::String,
            (list @ Self::List(_), _) => list,
            (Self::Real, _) | (_, Self::Real) => Self::Real,
            (Self::Long, _) | (_, Self::Long) => Self::Long,
            (one, other) if one.is_scalar() || other.is_scalar() => Self::Integer,
            _ => Self::Unknown,
        }
    }
}

impl<'c> Symbols<'c> {
    pub fn type_of(&self, node: Node<'c>) -> Type {
        let of = |part: Option<Node<'c>>| part.map_or(Type::Unknown, |it| self.type_of(it));
        match node.kind() {
            Kind::Name => self.variable(node).map_or(Type::Unknown, |it| it.of_type.clone()),
            Kind::Number => of_literal(node.text()),
            Kind::Character => Type::Character,
            Kind::String => Type::String,
            Kind::Boolean => Type::Boolean,
            Kind::Unary if node.text().starts_with(['!', 'n']) => Type::Boolean,
            Kind::Unary | Kind::Increment | Kind::Parentheses => of(node.children().last()),
            Kind::Assignment => of(node.field("left")),
            Kind::Conditional => of(node.children().last()),
            Kind::Cast => self.spelled(node.field("type").map_or("", Node::text), 0),
            Kind::Binary => match node.operator() {
                _ if node.stream().is_some() => Type::Other("stream".into()),
                "/" if self.code.grammar == Grammar::Python => Type::Real,
                "+" | "-" | "*" | "/" | "//" | "%" | "**" | "<<" | ">>" | "&" | "|" | "^" => {
                    of(node.field("left")).joined(of(node.field("right")))
                }
                _ => Type::Boolean,
            },
            Kind::Index => match of(node.children().next()) {
                whole if node.indexing().is_some_and(|[_, index]| index.is("slice")) => whole,
                Type::List(element) => *element,
                Type::String if self.code.grammar.is_script() => Type::String,
                Type::String => Type::Character,
                _ => Type::Unknown,
            },
            Kind::Member => self.of_member(node),
            Kind::Call => self.of_call(node),
            _ if node.is_any(&["list", "array", "list_comprehension"]) => {
                of(node.children().next()).in_lists(1)
            }
            _ => Type::Unknown,
        }
    }

    pub(super) fn declared_type(&self, variable: &Variable<'c>) -> Type {
        let Variable { name, declaration, declarator, value, .. } = *variable;
        let spelled = declaration.field("type").map(Node::text);
        match spelled.filter(|it| !["auto", "var"].contains(it) && !self.code.grammar.is_script()) {
            Some(spelled) => {
                let around = name.ancestors().take_while(|it| declarator.contains(*it));
                let depth =
                    around.filter(|it| it.is_any(&["array_declarator", "pointer_declarator"]));
                let brackets = declarator.field("dimensions").map_or("", Node::text);
                self.spelled(spelled, 0).in_lists(depth.count() + brackets.matches('[').count())
            }
            None if declaration.is("preproc_def") => {
                let meaning = declaration.field("value").map_or("", Node::text).trim();
                let is_number = meaning.starts_with(|it: char| it.is_ascii_digit());
                if is_number { of_literal(meaning) } else { Type::Other(meaning.into()) }
            }
            None => match (value, declaration.field("right")) {
                (Some(value), _) => self.type_of(value),
                (None, Some(whole)) if whole.text().starts_with("map(int") => Type::Integer,
                (None, Some(whole)) => match self.type_of(whole) {
                    Type::List(element) if declarator == name => *element,
                    _ => Type::Unknown,
                },
                (None, None) => Type::Unknown,
            },
        }
    }

    /// `depth` bounds the nesting, and aliases that name each other.
    fn spelled(&self, text: &str, depth: usize) -> Type {
        let text = text.trim().trim_start_matches("const ").trim_start_matches("std::");
        let inside = |start, end| text.strip_prefix(start)?.trim_end().strip_suffix(end);
        let element = inside("", "[]").or(inside("", "*")).or(inside("vector<", ">"));
        let has = |word| text.split_whitespace().any(|it| it == word);
        match (text, element, self.aliases.get(text)) {
            _ if depth > 8 => Type::Unknown,
            (_, Some(element), _) => self.spelled(element, depth + 1).in_lists(1),
            (_, _, Some(meaning)) => self.spelled(meaning, depth + 1),
            _ if text.contains('<') => Type::Other(text.replace(' ', "")),
            ("bool" | "boolean", ..) => Type::Boolean,
            ("string" | "String", ..) => Type::String,
            _ if has("double") || has("float") => Type::Real,
            _ if has("char") => Type::Character,
            _ if has("long") || text.contains("int64") || text == "size_t" => Type::Long,
            _ if ["int", "short", "unsigned", "signed", "byte"].into_iter().any(has) => {
                Type::Integer
            }
            _ => Type::Other(text.into()),
        }
    }

    fn of_member(&self, member: Node) -> Type {
        let name = member.children().last().map_or("", Node::text);
        let is_field =
            |it: &&Variable| it.name.text() == name && it.declaration.is("field_declaration");
        match self.variables.iter().find(is_field) {
            Some(field) => field.of_type.clone(),
            None if ["length", "size"].contains(&name) => Type::Integer,
            None => Type::Unknown,
        }
    }

    fn of_call(&self, call: Node<'c>) -> Type {
        let name = call.callee_name();
        if let Some(spelled) = self.functions.get(name).and_then(|it| it.field("type")) {
            return self.spelled(spelled.text(), 0);
        }
        match name {
            "len" | "size" | "length" | "strlen" | "int" | "ord" | "count" | "sum" => Type::Integer,
            "parseInt" | "nextInt" | "Number" | "atoi" | "stoi" | "indexOf" => Type::Integer,
            "parseLong" | "nextLong" | "atoll" | "stoll" => Type::Long,
            "sqrt" | "pow" | "log" | "floor" | "ceil" | "round" | "float" => Type::Real,
            "charAt" if self.code.grammar == Grammar::Java => Type::Character,
            "input" | "readline" | "readLine" | "next" | "str" | "strip" | "rstrip" => Type::String,
            "range" => Type::Integer.in_lists(1),
            "list" | "sorted" if call.text().contains("map(int") => Type::Integer.in_lists(1),
            "list" | "sorted" | "split" | "map" | "fill" => Type::Unknown.in_lists(1),
            "min" | "max" | "abs" => {
                let types = call.arguments().into_iter().map(|it| self.type_of(it));
                types.reduce(Type::joined).map_or(Type::Unknown, |it| it.innermost().clone())
            }
            _ => Type::Unknown,
        }
    }
}

fn of_literal(text: &str) -> Type {
    if !text.starts_with("0x") && text.contains(['.', 'e', 'E']) {
        Type::Real
    } else if text.ends_with(['l', 'L']) || text.parse::<i64>().is_ok_and(|it| it > i32::MAX.into())
    {
        Type::Long
    } else {
        Type::Integer
    }
}
