//! Inputs that are worth asking about, made from the examples as text.

/// As a validator wants it: samples are often saved with spaces at the ends of their lines.
pub fn tidy(input: &str) -> String {
    input.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Examples may all hold one test, and then show no loop. These hold two or three: with their
/// number on the first line, until the input ends, or until its last line.
pub fn with_more_tests(examples: &[String]) -> Vec<String> {
    let mut variations = Vec::new();
    for (example, times) in examples.iter().zip([2, 3]) {
        let last_line = example.trim_end().rfind('\n').map_or(0, |at| at + 1);
        variations.push(example.repeat(times));
        variations.push(example[..last_line].repeat(times - 1) + example);
        variations
            .extend(example.strip_prefix("1\n").map(|it| format!("{times}\n") + &it.repeat(times)));
    }
    variations
}
