//! What a judge of functions would call in a source, and with which types.
//!
//! Each language's reader gives an [`Outline`] of what the source defines, and one rule picks from
//! it: a function named `solution`, else the method of `Solution` that no other calls, else a class
//! or a function that nothing in the source uses.

mod braced;
mod script;
#[cfg(test)]
mod tests;
mod value_type;

use std::ops::Range;

pub use value_type::ValueType;

use crate::Grammar;

/// A longer source is a table of constants, and no one's function.
const MOST_BYTES: usize = 1 << 20;
pub const SOLUTION: &str = "solution";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Parsed(Grammar),
    Kotlin,
}

impl Dialect {
    /// By the first extension of a language's entry.
    pub fn of(extension: &str) -> Option<Self> {
        Grammar::of(extension).map(Self::Parsed).or((extension == "kt").then_some(Self::Kotlin))
    }

    pub fn is_script(self) -> bool {
        matches!(self, Self::Parsed(it) if it.is_script())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub dialect: Dialect,
    /// An object of it is made first.
    pub class: Option<String>,
    pub callee: Callee,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Callee {
    Function(Function),
    /// The input is a sequence of calls. The constructor is the first, under the class's name.
    Methods(Vec<Function>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    /// Of its name in the source.
    pub place: Range<usize>,
    /// In C, without those that hold a list's length.
    pub parameters: Vec<Parameter>,
    pub result: Declared,
    /// So many arguments must be given. Fewer than its parameters, if some have defaults.
    pub required: usize,
    /// It takes more arguments than it names.
    pub is_variadic: bool,
    /// Whether any `return` of its own has a value.
    pub returns: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    pub declared: Declared,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declared {
    /// As the source spells it. Empty where it does not.
    pub text: String,
    pub kind: ValueType,
}

/// What would be called, and what speaks for running the source as a program instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub signature: Option<Signature>,
    /// It has a `main`, or statements outside all functions that read, print or call one.
    pub is_a_program: bool,
    pub reads_input: bool,
    /// Else a mistake of syntax may be hiding its function.
    pub is_well_formed: bool,
}

/// What a source defines.
#[derive(Default)]
struct Outline {
    functions: Vec<Defined>,
    classes: Vec<Class>,
    /// Each name in the code, by where it starts.
    mentions: Vec<(usize, String)>,
    is_a_program: bool,
    reads_input: bool,
    is_well_formed: bool,
}

struct Defined {
    function: Function,
    extent: Range<usize>,
    is_public: bool,
}

struct Class {
    name: String,
    extent: Range<usize>,
    /// A constructor has the class's name.
    methods: Vec<Defined>,
}

impl Reading {
    pub fn of(text: &str, dialect: Dialect) -> Self {
        let outline = Outline::of(text, dialect);
        let signature = outline.pick(text).map(|(class, callee)| Signature {
            dialect,
            class: class.map(|it| it.name.clone()),
            callee,
        });
        let Outline { is_a_program, reads_input, is_well_formed, .. } = outline;
        Self { signature, is_a_program, reads_input, is_well_formed }
    }
}

impl Signature {
    /// Only LeetCode has other names, and it alone has implicit imports, nodes and void functions.
    pub fn is_leetcodes(&self) -> bool {
        self.function().is_none_or(|it| it.name != SOLUTION)
    }

    pub fn function(&self) -> Option<&Function> {
        if let Callee::Function(function) = &self.callee { Some(function) } else { None }
    }

    pub fn functions(&self) -> &[Function] {
        match &self.callee {
            Callee::Function(function) => std::slice::from_ref(function),
            Callee::Methods(methods) => methods,
        }
    }

    /// Of the function, or else of the class.
    pub fn name(&self) -> &str {
        self.function().map(|it| &it.name).or(self.class.as_ref()).map_or("", |it| it)
    }

    /// Whether its integers hold those of this result. JavaScript's are exact up to 2^53.
    pub fn can_return(&self, result: &[u8]) -> bool {
        let bits = match self.function().map(|it| it.result.kind.innermost()) {
            Some(ValueType::Integer { bits, is_signed }) => bits - u32::from(*is_signed),
            _ if self.dialect == Dialect::Parsed(Grammar::JavaScript) => f64::MANTISSA_DIGITS,
            _ => return true,
        };
        let fits = |it: i128| bits >= i128::BITS - 1 || (-(1 << bits)..1 << bits).contains(&it);
        let words =
            str::from_utf8(result).unwrap_or_default().split([',', '[', ']']).map(str::trim);
        let is_an_integer = |it: &&str| {
            it.len() > 4 && it.trim_start_matches('-').bytes().all(|it| it.is_ascii_digit())
        };
        result.contains(&b'"') || words.filter(is_an_integer).all(|it| it.parse().is_ok_and(fits))
    }

    /// With the types that the same functions have in a changed copy. A script's stay, as its copy
    /// may be handed its code later.
    pub fn in_copy(&self, text: &str) -> Self {
        let mut copy = self.clone();
        if self.dialect.is_script() {
            return copy;
        }
        let outline = Outline::of(text, self.dialect);
        let class = outline.classes.iter().find(|it| Some(&it.name) == self.class.as_ref());
        let defined = class.map_or(&outline.functions, |it| &it.methods);
        let functions = match &mut copy.callee {
            Callee::Function(function) => std::slice::from_mut(function),
            Callee::Methods(methods) => methods,
        };
        for function in functions {
            let is_it = |it: &&Defined| {
                it.is_public
                    && it.function.name == function.name
                    && it.function.parameters.len() == function.parameters.len()
            };
            defined.iter().find(is_it).inspect(|it| *function = it.function.clone());
        }
        copy
    }
}

impl Function {
    pub fn takes(&self, arguments: usize) -> bool {
        self.required <= arguments && (arguments <= self.parameters.len() || self.is_variadic)
    }

    /// The first of its types that no value can be given or read as.
    pub fn unsupported(&self) -> Option<&Declared> {
        let all = self.parameters.iter().map(|it| &it.declared).chain([&self.result]);
        all.into_iter().find(|it| *it.kind.innermost() == ValueType::Unsupported)
    }
}

impl Outline {
    fn of(text: &str, dialect: Dialect) -> Self {
        match dialect {
            _ if text.len() > MOST_BYTES => Self { is_a_program: true, ..Self::default() },
            Dialect::Parsed(grammar) if grammar.is_script() => script::outline(text, grammar),
            _ => braced::outline(text, dialect),
        }
    }

    fn pick(&self, text: &str) -> Option<(Option<&Class>, Callee)> {
        let host = self.classes.iter().find(|it| it.name == "Solution");
        let is_built_of_arguments = |class: &&Class| {
            class.constructor().is_some_and(|it| !it.function.parameters.is_empty())
        };
        let host = host.filter(|it| !is_built_of_arguments(it));
        let methods = host.map_or(&[][..], |it| &it.methods);
        let found = (Self::named_solution(methods).map(|it| (host, it)))
            .or_else(|| Some((None, Self::named_solution(&self.functions)?)))
            .or_else(|| Some((host, self.first_unused(methods, Some(host?))?)));
        if let Some((class, defined)) = found {
            return Some((class, Callee::Function(defined.function.clone())));
        }
        // LeetCode's template ends in a comment that names the class.
        let named =
            self.classes.iter().find(|it| text.contains(&format!("Your {} object", it.name)));
        let unused = || self.classes.iter().rfind(|it| self.is_unused_class(it));
        let function = self.first_unused(&self.functions, None);
        match (named, function) {
            (None, Some(defined)) => Some((None, Callee::Function(defined.function.clone()))),
            _ => named.or_else(unused).map(|class| (Some(class), class.callee())),
        }
    }

    /// Of overloads, the first that is public is the site's.
    fn named_solution(all: &[Defined]) -> Option<&Defined> {
        let named = all.iter().filter(|it| it.function.name == SOLUTION);
        named.min_by_key(|it| !it.is_public)
    }

    /// One that takes something, and that none of the others calls. A `main` may be trying it out.
    fn first_unused<'d>(&self, all: &'d [Defined], class: Option<&Class>) -> Option<&'d Defined> {
        let is_used = |candidate: &Defined| {
            let name = &candidate.function.name;
            let is_a_caller = |it: &&Defined| ![name, "main"].contains(&&*it.function.name);
            let callers = all.iter().filter(is_a_caller);
            let in_classes = self.classes.iter().filter(|_| class.is_none()).map(|it| &it.extent);
            callers.map(|it| &it.extent).chain(in_classes).any(|it| self.is_named_in(name, it))
        };
        let may_be_it = |it: &&Defined| {
            let Function { name, parameters, .. } = &it.function;
            !parameters.is_empty() && name != "main" && class.is_none_or(|it| it.name != *name)
        };
        let candidates = all.iter().filter(may_be_it).filter(|it| class.is_some() || !is_used(it));
        candidates
            .min_by_key(|it| (!it.is_public, is_used(it), it.function.unsupported().is_some()))
    }

    fn is_unused_class(&self, class: &Class) -> bool {
        let is_outside = |at: &usize| !class.extent.contains(at);
        !self.is_a_program
            && class.methods.iter().any(|it| it.is_public && it.function.name != class.name)
            && !self.mentions.iter().any(|(at, name)| *name == class.name && is_outside(at))
    }

    fn is_named_in(&self, name: &str, extent: &Range<usize>) -> bool {
        let [start, end] =
            [extent.start, extent.end].map(|it| self.mentions.partition_point(|(at, _)| *at < it));
        self.mentions[start..end].iter().any(|(_, it)| it == name)
    }
}

impl Class {
    fn constructor(&self) -> Option<&Defined> {
        self.methods.iter().find(|it| it.function.name == self.name)
    }

    fn callee(&self) -> Callee {
        let implicit = || Function {
            name: self.name.clone(),
            place: self.extent.start..self.extent.start,
            parameters: Vec::new(),
            result: Declared::NOTHING,
            required: 0,
            is_variadic: false,
            returns: false,
        };
        let constructor = self.constructor().map_or_else(implicit, |it| it.function.clone());
        let is_callable = |it: &&Defined| {
            it.is_public && it.function.name != self.name && it.function.unsupported().is_none()
        };
        let methods = self.methods.iter().filter(is_callable).map(|it| it.function.clone());
        Callee::Methods([constructor].into_iter().chain(methods).collect())
    }
}

impl Declared {
    const NOTHING: Self = Self { text: String::new(), kind: ValueType::Nothing };
    const ANY: Self = Self { text: String::new(), kind: ValueType::Any };
}
