//! Finds where a Java or Kotlin file starts, whatever its package and classes are called.

use banrye_code::{Lexical, lex};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// With a last dot, or empty.
    pub package: String,
    /// Java wants a file to be named for its public class.
    pub public_class: Option<String>,
    /// The binary name of the class with `main`.
    pub main_class: Option<String>,
}

/// `file_class` is the class that holds a `main` outside any class.
pub fn outline(source: &str, file_class: &str) -> Outline {
    let tokens = lex(source).filter(|it| it.kind != Lexical::Comment);
    let tokens = Vec::from_iter(tokens.map(|it| it.text.trim_matches('`')));
    let (mut package, mut file_class) = (String::new(), file_class);
    let (mut public_class, mut is_public) = (None, false);
    // One entry for each open brace: the class that it opens, if it opens one.
    let mut braces: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let mut mains = Vec::new();
    for position in 0..tokens.len() {
        let after_dot = position > 0 && [".", ":"].contains(&tokens[position - 1]);
        match tokens[position..] {
            ["package", ref rest @ ..] if braces.is_empty() => package = dotted_name(rest) + ".",
            ["file", ":", "JvmName", "(", name, ..] => file_class = name.trim_matches('"'),
            ["public", ..] if braces.is_empty() => is_public = true,
            ["class" | "interface" | "enum" | "record" | "object", name, ..]
                if !after_dot && name.starts_with(starts_name) =>
            {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    public_class = Some(name);
                }
            }
            ["{", ..] => braces.push(declared.take()),
            ["}", ..] => drop(braces.pop()),
            ["fun" | "void", name, ref rest @ ..] => {
                // A Kotlin class may have no body, and then the next brace is not its own.
                declared = None;
                if name == "main" && rest.first() == Some(&"(") {
                    let classes: Vec<&str> = braces.iter().flatten().copied().collect();
                    let parameters = rest.iter().take_while(|&&token| token != ")");
                    let takes_words = parameters.clone().any(|&token| token == "String");
                    if takes_words || parameters.count() == 1 {
                        mains.push((takes_words, classes.join("$")));
                    }
                }
            }
            _ => {}
        }
    }
    let likeliest = mains.into_iter().min_by_key(|(takes_words, class)| {
        (!class.is_empty(), !takes_words, Some(class.as_str()) != public_class, class != "Main")
    });
    // A file with a `main` outside any class is itself a class, which holds all the others.
    let is_a_class = likeliest.as_ref().is_some_and(|(_, class)| class.is_empty());
    Outline {
        public_class: public_class.filter(|_| !is_a_class).map(str::to_owned),
        main_class: likeliest
            .map(|(_, class)| package.clone() + if class.is_empty() { file_class } else { &class }),
        package,
    }
}

fn starts_name(first: char) -> bool {
    first.is_alphabetic() || first == '_' || first == '$'
}

fn dotted_name(tokens: &[&str]) -> String {
    let dots = tokens.chunks(2).take_while(|pair| pair.get(1) == Some(&".")).count();
    tokens.iter().take(2 * dots + 1).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn main_class(source: &str) -> String {
        outline(source, "MainKt").main_class.unwrap()
    }

    #[test]
    fn java_main_is_found_in_any_package_and_class() {
        let source =
            "package 백준.a; // class No {\nclass Helper { char c = '{'; Class<?> k = A.class; }
            public final class 게임 { String s = \"class X {\"; static void main(int x) {}
                static class In { public static void main(String[] a) {} } }";
        let found = outline(source, "Main");
        assert_eq!(found.public_class.unwrap(), "게임");
        assert_eq!(found.main_class.unwrap(), "백준.a.게임$In");
    }

    #[test]
    fn a_compact_java_file_is_not_named_for_a_class_within_it() {
        let found = outline("public record P(int a) {}\nvoid main() {}", "Main");
        assert_eq!((found.public_class, found.main_class.unwrap()), (None, "Main".into()));
    }

    #[test]
    fn kotlin_main_is_found_in_a_file_an_object_or_a_companion() {
        assert_eq!(
            main_class("package `1072`.b\ndata class P(val x: Int)\nfun main() {}"),
            "1072.b.MainKt"
        );
        assert_eq!(main_class("@file:JvmName(\"Go\")\nfun main() = run {}"), "Go");
        assert_eq!(main_class("object A { @JvmStatic fun main(a: Array<String>) {} }"), "A");
        assert_eq!(
            main_class("class A { companion object { fun main(a: Array<String>) {} } }"),
            "A"
        );
    }
}
