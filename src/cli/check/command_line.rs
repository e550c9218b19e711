//! The user's own command, as a report repeats it with other flags.

/// The flags that hold a search back, and whether each takes a value.
const LIMITING: [(&str, bool); 6] = [
    ("--search-time", true),
    ("--cases", true),
    ("--input", true),
    ("--expected", true),
    ("--no-learn", false),
    ("--no-feedback", false),
];

pub fn as_typed() -> Vec<String> {
    let arguments = std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned());
    ["banrye".to_owned()].into_iter().chain(arguments).collect()
}

pub fn without_limits(arguments: impl Iterator<Item = String>) -> Vec<String> {
    let (mut arguments, mut words) = (arguments, Vec::new());
    while let Some(word) = arguments.next() {
        let name = word.split('=').next().unwrap_or_default();
        match LIMITING.iter().find(|(flag, _)| *flag == name) {
            Some((flag, true)) if *flag == word => drop(arguments.next()),
            Some(_) => {}
            None => words.push(word),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_limiting_flag_goes_with_its_value_and_no_other_does() {
        let typed = "banrye check a.py --cases 5 --input-format f --search-time=1 --no-learn -p 7";
        let words = super::without_limits(typed.split(' ').map(String::from));
        assert_eq!(words.join(" "), "banrye check a.py --input-format f -p 7");
    }
}
