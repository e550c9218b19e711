//! Lines of an input, as a program gets them and as a sentence quotes them.

/// Editors often leave the last newline out, and a judge's input has it.
pub fn ending_in_a_newline(mut input: String) -> String {
    if !input.is_empty() && !input.ends_with('\n') {
        // Doubling a huge input's room for one byte could fail.
        input.reserve_exact(1);
        input.push('\n');
    }
    input
}

/// The first `bytes` of an input, on one line.
pub fn on_one_line(input: &str, bytes: usize) -> String {
    input[..input.floor_char_boundary(bytes)].trim_end().replace('\n', " ⏎ ")
}
