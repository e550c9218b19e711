//! The macros of C and C++ that stand for a loop's head or for statements, which no grammar follows.

use super::{Code, Lexeme, MOST_BYTES, Node, Rewrite, lex};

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
            let mut inner = lex(it.body).filter_map(|token| named(token.text));
            it.holds_statements() || inner.any(Macro::holds_statements)
        };
        let (mut rewrite, mut done, mut added) = (Rewrite::new(&self.text), 0, 0);
        for token in lex(&self.text).filter(|it| !it.is_in_directive) {
            let found = named(token.text).filter(|it| token.start >= done && is_wanted(it));
            let end = token.range().end;
            let Some((expansion, length)) = found.and_then(|it| it.expand(&self.text[end..]))
            else {
                continue;
            };
            (done, added) = (end + length, added + expansion.len());
            if done + added > 2 * MOST_BYTES {
                break;
            }
            rewrite.splice(token.start..done, expansion);
        }
        rewrite.text()
    }
}

impl<'c> Macro<'c> {
    fn of(node: Node<'c>) -> Option<Self> {
        let name = node.field("name").filter(|_| node.is_a_macro())?.text();
        let parameters = node.field("parameters").map(|it| it.children().map(Node::text).collect());
        Some(Self { name, parameters, body: node.field("value").map_or("", Node::text) })
    }

    fn holds_statements(&self) -> bool {
        let mut tokens = lex(self.body).map(|it| it.text);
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
        let fill = |token: Lexeme| match parameters.iter().position(|it| *it == token.text) {
            Some(place) => Some(arguments.get(place).copied().unwrap_or_default().to_owned()),
            None => token.text.starts_with("//").then(String::new),
        };
        Some((Rewrite::new(&self.body.replace("\\\n", " ")).replacing_tokens(fill).text(), length))
    }
}

/// Of a list in parentheses on one line, and its length.
fn arguments(text: &str) -> Option<(Vec<&str>, usize)> {
    let (mut arguments, mut depth, mut start) = (Vec::new(), 0, 0);
    for token in lex(text.lines().next()?) {
        match (token.text, depth) {
            ("(", 0) => (depth, start) = (1, token.range().end),
            (_, 0) => return None,
            ("," | ")", 1) => {
                arguments.push(&text[start..token.start]);
                start = token.range().end;
                if token.text == ")" {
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
