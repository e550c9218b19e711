//! The macros of C and C++ that stand for a loop's head or for statements, which no grammar follows.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::{Code, MOST_BYTES, Node};

/// Comments, literals and directives are matched too, so that what they hold is passed over.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let skipped = r#"//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#(?:\\\n|.)*"#;
    Regex::new(&format!(r"{skipped}|\w+|\S")).expect("the pattern is fixed")
});

struct Macro<'c> {
    name: &'c str,
    parameters: Option<Vec<&'c str>>,
    body: &'c str,
}

impl Code {
    /// With each use of such a macro written out on its own line, so that no line moves. One may
    /// use another.
    pub fn with_statement_macros_expanded(&self) -> Self {
        let once = Self::parse_generated(self.expanded_once(), self.grammar);
        Self::parse_generated(once.expanded_once(), self.grammar)
    }

    fn expanded_once(&self) -> String {
        let all: Vec<Macro> = self.nodes().filter_map(Macro::of).collect();
        // Which of two definitions holds is for the compiler to say.
        let named = |name: &str| match Vec::from_iter(all.iter().filter(|it| it.name == name))[..] {
            [only] => Some(only),
            _ => None,
        };
        let is_wanted = |it: &&Macro| {
            let mut inner = TOKEN.find_iter(it.body).filter_map(|token| named(token.as_str()));
            it.holds_statements() || inner.any(Macro::holds_statements)
        };
        let (mut text, mut done) = (String::new(), 0);
        for token in TOKEN.find_iter(&self.text) {
            let found = named(token.as_str()).filter(|it| token.start() >= done && is_wanted(it));
            let Some((expansion, length)) =
                found.and_then(|it| it.expand(&self.text[token.end()..]))
            else {
                continue;
            };
            if text.len() + expansion.len() > 2 * MOST_BYTES {
                break;
            }
            text.extend([&self.text[done..token.start()], &expansion]);
            done = token.end() + length;
        }
        text + &self.text[done..]
    }
}

impl<'c> Macro<'c> {
    fn of(node: Node<'c>) -> Option<Self> {
        let name = node.field("name").filter(|_| node.is_a_macro())?.text();
        let parameters = node.field("parameters").map(|it| it.children().map(Node::text).collect());
        Some(Self { name, parameters, body: node.field("value").map_or("", Node::text) })
    }

    fn holds_statements(&self) -> bool {
        let mut tokens = TOKEN.find_iter(self.body).map(|it| it.as_str());
        !self.body.contains('#')
            && !self.body.contains("__VA_ARGS__")
            && tokens.any(|it| ["for", "while", ";"].contains(&it))
    }

    /// Also how much of `rest`, the text after its name, its arguments take.
    fn expand(&self, rest: &str) -> Option<(String, usize)> {
        let (parameters, (arguments, length)) = match &self.parameters {
            Some(parameters) => (&parameters[..], arguments(rest)?),
            None => Default::default(),
        };
        let fill = |token: &Captures| match parameters.iter().position(|it| *it == &token[0]) {
            Some(place) => arguments.get(place).copied().unwrap_or_default().to_owned(),
            None if token[0].starts_with("//") => String::new(),
            None => token[0].to_owned(),
        };
        Some((TOKEN.replace_all(&self.body.replace("\\\n", " "), fill).into_owned(), length))
    }
}

/// Of a list in parentheses on one line, and its length.
fn arguments(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut arguments, mut depth, mut start) = (Vec::new(), 0, 0);
    for token in TOKEN.find_iter(text.lines().next()?) {
        match (token.as_str(), depth) {
            ("(", 0) => (depth, start) = (1, token.end()),
            (_, 0) => return None,
            ("," | ")", 1) => {
                arguments.push(&text[start..token.start()]);
                start = token.end();
                if token.as_str() == ")" {
                    return Some((arguments, start));
                }
            }
            ("(", _) => depth += 1,
            (")", _) => depth -= 1,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::{Code, Grammar};

    #[test]
    fn only_loops_and_statements_are_expanded_and_no_line_moves() {
        let head = "#define rep(i, n) for (int i = 0; \\\n i < n; i++) // i\n\
                    #define fast f(); g();\n#define each(i) rep(i, min(a, b))\n#define sq(x) x * x\n";
        let code = format!("{head}int main() {{ fast each(j) puts(\"fast\"), sq(j); }}");
        let expanded = Code::parse_generated(code, Grammar::Cpp).with_statement_macros_expanded();
        assert_eq!(
            expanded.text.strip_prefix(head).unwrap().replace(' ', ""),
            "intmain(){f();g();for(intj=0;j<min(a,b);j++)puts(\"fast\"),sq(j);}"
        );
    }
}
