//! An expression of a reference, in the solution's language and with a hole for each variable.

use banrye_code::{Grammar, Kind, Node, Symbols, Type, Variable};

use super::expression::connectives;

/// An edit is a small change, and never the reference itself.
const LONGEST: usize = 64;
const MOST_HOLES: usize = 4;
/// A hole is written as one of the characters from this on, which no source has outside its strings.
const FIRST_HOLE: u32 = 0xE000;
/// What follows a list in Java for its length, which depends on what fills the hole.
const LENGTH: &str = ".\u{E0FF}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    text: String,
    pub holes: Vec<Hole>,
}

/// What may tell which of the solution's variables is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole {
    name: String,
    /// Its position among the values that the program is given.
    given: Option<usize>,
    of_type: Type,
    /// For each mention: how often it is indexed, and whether what that gives has its length taken.
    uses: Vec<(usize, bool)>,
}

/// The parameters of the first function that nothing calls, or else the variables that are read.
pub fn given<'s, 'c>(symbols: &'s Symbols<'c>) -> Vec<&'s Variable<'c>> {
    let root = symbols.code.root();
    if !root.reads() {
        let is_called = |function: Node| {
            root.descendants()
                .any(|it| it.callee_name() == function.function_name() && !function.contains(it))
        };
        let entry = root.descendants().find(|it| it.kind() == Kind::Function && !is_called(*it));
        let is_parameter = |it: &&Variable| {
            entry.is_some_and(|entry| {
                it.name.function() == Some(entry)
                    && entry.body().is_some_and(|body| !body.contains(it.name))
            })
        };
        return symbols
            .variables
            .iter()
            .filter(|it| is_parameter(it) && it.name.text() != "self")
            .collect();
    }
    let mut read: Vec<&Variable> = Vec::new();
    for name in root.descendants().filter(|it| it.kind() == Kind::Name) {
        let target = name.ancestors().take_while(|it| it.base() == name).last().unwrap_or(name);
        let is_read = name.statement().is_some_and(|it| it.body().is_none() && it.reads());
        let variable =
            symbols.variable(name).filter(|it| is_read && (target.is_written() || it.name == name));
        read.extend(variable.filter(|it| read.iter().all(|known| known.name != it.name)));
    }
    read
}

impl Hole {
    /// One edit that does not compile costs all those that share its build another.
    pub fn takes(&self, variable: &Variable) -> bool {
        let fits = |&(depth, is_measured): &(usize, bool)| {
            let element = (0..depth).try_fold(variable.of_type.clone(), |it, _| match it {
                Type::List(element) => Some(*element),
                Type::String => Some(Type::Character),
                _ => None,
            });
            match element {
                Some(Type::String) => is_measured,
                Some(Type::List(_)) => is_measured && variable.sizes().is_empty(),
                element => !is_measured && element.is_some_and(|it| it.is_number()),
            }
        };
        let is_alike = self.of_type == variable.of_type
            && self.of_type != Type::Unknown
            && variable.sizes().is_empty();
        variable.name.code.grammar.is_script() || is_alike || self.uses.iter().all(fits)
    }

    /// The solution's variable that is given in the same place, or else has the same name.
    pub fn anchor<'v, 'c>(
        &self,
        given: &[&'v Variable<'c>],
        in_scope: &[&'v Variable<'c>],
    ) -> Option<&'v Variable<'c>> {
        let is_in_scope = |it: &&&Variable| in_scope.iter().any(|own| own.name == it.name);
        let by_place = self.given.and_then(|at| given.get(at)).filter(is_in_scope);
        by_place
            .or(in_scope.iter().find(|it| it.name.text().eq_ignore_ascii_case(&self.name)))
            .copied()
    }
}

impl Fragment {
    /// A special case: the given value at this position is empty, 0 or 1, and the answer is that.
    pub fn of_a_least_value(at: usize, value: &str, answer: &str, target: Grammar) -> Option<Self> {
        let (name, is_measured) = (hole(0).to_string(), ["[]", "\"\""].contains(&value));
        let test = match value {
            "0" | "1" => format!("{name} == {value}"),
            _ => length_of(&name, target).filter(|_| is_measured)? + " == 0",
        };
        let answer = match answer {
            "true" | "false" if target == Grammar::Python => {
                answer[..1].to_uppercase() + &answer[1..]
            }
            "true" | "false" | "\"\"" => answer.into(),
            "[]" if target.is_script() => answer.into(),
            _ => answer.parse::<i8>().ok()?.to_string(),
        };
        let hole =
            Hole { name, given: Some(at), of_type: Type::Unknown, uses: vec![(0, is_measured)] };
        Some(Self { text: format!("{test}\n{answer}"), holes: vec![hole] })
    }

    pub fn filled(&self, variables: &[&Variable]) -> String {
        let mut text = self.text.clone();
        for (at, variable) in variables.iter().enumerate() {
            let (hole, name) = (hole(at), variable.name.text());
            let length = match variable.of_type {
                Type::List(_) => "length",
                Type::String => "length()",
                _ => "size()",
            };
            text = text
                .replace(&format!("{hole}{LENGTH}"), &format!("{name}.{length}"))
                .replace(hole, name);
        }
        text.replace(LENGTH, ".length")
    }
}

fn length_of(list: &str, target: Grammar) -> Option<String> {
    Some(match target {
        Grammar::Python => format!("len({list})"),
        Grammar::C => return None,
        Grammar::Cpp => format!("{list}.size()"),
        Grammar::Java => format!("{list}{LENGTH}"),
        Grammar::JavaScript => format!("{list}.length"),
    })
}

fn hole(at: usize) -> char {
    char::from_u32(FIRST_HOLE + at as u32).unwrap_or_default()
}

/// Makes fragments of one reference.
pub struct Translator<'s, 'c> {
    symbols: &'s Symbols<'c>,
    given: Vec<&'s Variable<'c>>,
    target: Grammar,
    holes: Vec<Hole>,
}

impl<'s, 'c> Translator<'s, 'c> {
    pub fn new(symbols: &'s Symbols<'c>, target: Grammar) -> Self {
        Self { symbols, given: given(symbols), target, holes: Vec::new() }
    }

    /// Of expressions that share their holes. None if one is beyond it.
    pub fn fragment(&mut self, nodes: &[Node<'c>], separator: &str) -> Option<Fragment> {
        self.holes.clear();
        let parts = nodes.iter().map(|it| self.text(*it, *it)).collect::<Option<Vec<_>>>()?;
        let length: usize = parts.iter().map(|it| it.chars().count()).sum();
        let (text, holes) = (parts.join(separator), self.holes.clone());
        (length <= LONGEST && holes.len() <= MOST_HOLES && !parts.concat().contains('\n'))
            .then_some(Fragment { text, holes })
    }

    fn variable(
        &mut self,
        variable: &Variable<'c>,
        mention: Node<'c>,
        whole: Node<'c>,
    ) -> Option<String> {
        // Such as `MOD` and `n = len(a)`, for which the solution may have no name.
        let value = variable
            .value
            .or(variable.declaration.field("value").filter(|_| variable.declaration.is_a_macro()));
        let is_set_once =
            self.symbols.uses(variable, self.symbols.code.root()).all(|it| !it.is_written());
        match value.filter(|_| is_set_once) {
            Some(value) if value.is("preproc_arg") => {
                return Some(value.text().trim().to_owned())
                    .filter(|it| it.bytes().all(|it| it.is_ascii_digit()));
            }
            Some(value)
                if value.kind() == Kind::Number
                    || measured(value).is_some_and(|it| {
                        it.kind() == Kind::Name && it.text() != variable.name.text()
                    }) =>
            {
                return self.text(value, whole);
            }
            _ => {}
        }
        let given = self.given.iter().position(|it| it.name == variable.name);
        let (name, of_type) = (variable.name.text().to_owned(), variable.of_type.clone());
        let at = self.holes.iter().position(|it| it.name == name).unwrap_or(self.holes.len());
        self.holes.extend((at == self.holes.len()).then_some(Hole {
            name,
            given,
            of_type,
            uses: Vec::new(),
        }));
        let indexed = Vec::from_iter(
            mention.ancestors().take_while(|it| it.base() == mention && it.kind() != Kind::Member),
        );
        let element = indexed.last().copied().unwrap_or(mention);
        let is_measured = element.ancestors().take(3).any(|it| measured(it) == Some(element));
        // Only its own type is sure to have a member.
        let depth = if element.is_in(Kind::Member) && !is_measured {
            usize::MAX
        } else {
            indexed.len() - 1
        };
        self.holes[at].uses.push((depth, is_measured));
        Some(hole(at).into())
    }

    fn text(&mut self, node: Node<'c>, whole: Node<'c>) -> Option<String> {
        let (symbols, own) = (self.symbols, node.code.grammar);
        let is_keyword =
            node.parent().is_some_and(|it| it.is("keyword_argument")) && node.is_field("name");
        match symbols.variable(node).filter(|_| !is_keyword) {
            Some(variable) if !whole.contains(variable.name) => {
                return self.variable(variable, node, whole);
            }
            _ if symbols.defines(node.callee_name()) && node.kind() == Kind::Call
                || node.reads() =>
            {
                return None;
            }
            // It may be a macro or a type that only the reference has.
            _ if !self.target.is_script() && is_foreign(node) => return None,
            _ if own != self.target && !(own.is_native() && self.target == Grammar::Cpp) => {
                return self.translated(node, whole);
            }
            _ => {}
        }
        let (mut text, mut end) = (String::new(), node.range().start);
        for child in node.children() {
            text += &node.code.text[end..child.range().start];
            text += &self.text(child, whole)?;
            end = child.range().end;
        }
        Some(text + &node.code.text[end..node.range().end])
    }

    /// The arithmetic and logic that all the languages share.
    fn translated(&mut self, node: Node<'c>, whole: Node<'c>) -> Option<String> {
        let (target, own, is_python) = (self.target, node.text(), self.target == Grammar::Python);
        let mut part = |it: Node<'c>| self.text(it, whole);
        Some(match node.kind() {
            _ if let Some(list) = measured(node) => length_of(&part(list)?, target)?,
            Kind::Number => own.trim_end_matches(['l', 'L', 'n']).replace(['_', '\''], ""),
            Kind::Boolean if is_python => own[..1].to_uppercase() + &own[1..],
            Kind::Boolean => own.to_lowercase(),
            Kind::String | Kind::Character => {
                let inside = own
                    .strip_prefix(['"', '\''])?
                    .strip_suffix(['"', '\''])
                    .filter(|it| !it.contains(['"', '\'']))?;
                if inside.len() == 1 && node.is_in(Kind::Binary) {
                    format!("'{inside}'")
                } else {
                    format!("\"{inside}\"")
                }
            }
            Kind::Parentheses => format!("({})", part(node.children().last()?)?),
            Kind::Unary if own.starts_with('-') => format!("-{}", part(node.children().last()?)?),
            Kind::Unary if own.starts_with(['!', 'n']) => {
                match (part(node.children().last()?)?, is_python) {
                    (inner, true) => format!("not {inner}"),
                    (inner, false) => format!("!({inner})"),
                }
            }
            Kind::Binary => {
                let [left, operator, right] = node.operands()?;
                let [and, or] = connectives(target);
                let operator = match operator.text() {
                    "&&" | "and" => and,
                    "||" | "or" => or,
                    "/" | "//" => {
                        if is_python {
                            "//"
                        } else {
                            "/"
                        }
                    }
                    it @ ("===" | "!==") => &it[..2],
                    it @ ("+" | "-" | "*" | "%" | "<" | "<=" | ">" | ">=" | "==" | "!=") => it,
                    _ => return None,
                };
                format!("{} {operator} {}", part(left)?, part(right)?)
            }
            Kind::Index => {
                let [list, index] = node.indexing()?;
                format!("{}[{}]", part(list)?, part(index)?)
            }
            // C has neither, and C++ only for two of one type.
            Kind::Call
                if node.callee_name() == "abs"
                    || ["min", "max"].contains(&node.callee_name())
                        && !target.is_native()
                        && node.arguments().len() == 2 =>
            {
                let math = if is_python || target.is_native() { "" } else { "Math." };
                let arguments =
                    node.arguments().into_iter().map(part).collect::<Option<Vec<_>>>()?;
                format!("{math}{}({})", node.callee_name(), arguments.join(", "))
            }
            _ => return None,
        })
    }
}

/// Whether it names what is neither a variable nor among the library's commonest functions.
fn is_foreign(node: Node) -> bool {
    const COMMON: [&str; 14] = [
        "abs", "min", "max", "sqrt", "size", "length", "len", "strlen", "empty", "isEmpty", "back",
        "front", "charAt", "Math",
    ];
    let name = if node.kind() == Kind::Call { node.callee_name() } else { node.text() };
    matches!(node.kind(), Kind::Call | Kind::Name | Kind::Cast) && !COMMON.contains(&name)
}

/// The list or the string of which this is the length.
fn measured(node: Node<'_>) -> Option<Node<'_>> {
    match node.callee_name() {
        "len" | "strlen" => node.arguments().pop(),
        "size" | "length" => node.receiver(),
        _ if node.kind() == Kind::Member && node.text().ends_with(".length") => {
            node.children().next()
        }
        _ => None,
    }
}
