//! Looking ahead in a description, where what comes later decides how to parse what comes first.

use crate::parse::cursor::Cursor;

/// Moves to the first of `stops` that is not in brackets, a string or a pattern, or else to the end
/// of the line or of the brackets around the cursor.
fn skip_to(mut cursor: Cursor<'_>, stops: impl Fn(Cursor) -> bool) -> Cursor<'_> {
    let (mut open, mut previous) = (Vec::new(), ':');
    loop {
        let in_text = matches!(open.last(), Some('"' | '/'));
        if !in_text {
            if !open.is_empty() {
                cursor.skip_lines();
            }
            cursor.at = cursor.start();
        }
        if open.is_empty() && stops(cursor) {
            return cursor;
        }
        let before = cursor;
        if !in_text && cursor.name().is_some() {
            previous = 'a';
            continue;
        }
        let Some(next) = cursor.raw() else { return before };
        match (open.last(), next) {
            (Some('"' | '/'), '\\') => _ = cursor.raw(),
            (Some('"'), '"') | (Some('/'), '/') => _ = open.pop(),
            (Some('"' | '/'), '{') => open.push(next),
            (Some('/'), '[') => {
                while cursor
                    .raw()
                    .is_some_and(|it| it != ']' && (it != '\\' || cursor.raw().is_some()))
                {
                }
            }
            (Some('"' | '/'), _) => {}
            // After an operand, it divides.
            (_, '/') if ":,|[{(".contains(previous) => open.push(next),
            (_, '"' | '(' | '[' | '{') => open.push(next),
            (None, ')' | ']' | '}') => return before,
            (_, ')' | ']' | '}') => _ = open.pop(),
            _ => {}
        }
        previous = next;
    }
}

/// Whether the value that is next has alternatives.
pub fn has_bar(cursor: Cursor) -> bool {
    // The bars of a `path` are its own.
    let stops = |it: Cursor| it.sees("|") || it.sees(",") || it.peek_name() == Some("path");
    skip_to(cursor, stops).sees("|")
}

/// Whether the call whose parenthesis has been taken has several arguments.
pub fn has_comma(cursor: Cursor) -> bool {
    skip_to(cursor, |it| it.sees(",")).sees(",")
}

/// Whether each of the alternatives that are next starts as a constant does.
pub fn are_numbers(mut cursor: Cursor) -> bool {
    while cursor.peek().is_some_and(|first| first == '-' || first.is_ascii_digit()) {
        if !has_bar(cursor) {
            return true;
        }
        cursor = skip_to(cursor, |it| it.sees("|"));
        cursor.eat("|");
    }
    false
}

/// Past one `[…]`, if that is next.
pub fn past_brackets(mut cursor: Cursor) -> Option<Cursor> {
    cursor = cursor.eat("[").then(|| skip_to(cursor, |_| false))?;
    cursor.eat("]").then_some(cursor)
}
