//! Values in few columns: what has changed in a long one, and a call on one line.

use banrye_engine::diagnose::trace::{Binding, Container, Frame, Group, Value};
use textwrap::core::display_width;

use crate::report::check::preview::clipped;

/// An argument that is a wider list goes by its name.
const WIDEST_ARGUMENT: usize = 12;

/// As `dfs(1, 2)`. Empty for the top level.
pub fn call(frame: &Frame) -> String {
    let argument = |Binding { name, value, .. }: &Binding| match value.to_string() {
        text if text.len() > WIDEST_ARGUMENT && value.group().is_some() => name.to_string(),
        text => clipped(&text, 2 * WIDEST_ARGUMENT),
    };
    let listed = |all: &Vec<Binding>| Vec::from_iter(all.iter().map(argument)).join(", ");
    let arguments = frame.arguments.as_ref().map_or("…".into(), listed);
    frame.caller.map(|_| format!("{}({arguments})", frame.function)).unwrap_or_default()
}

/// The whole of `new` if it fits, and else its differences from `old` if they are shorter.
pub fn changed(old: Option<&Value>, new: &Value, columns: usize) -> String {
    let fits = |text: &String| display_width(text) <= columns;
    let whole = Some(new.to_string()).filter(fits).unwrap_or_else(|| format!("{new:#}"));
    let parts = old.filter(|_| !fits(&whole)).and_then(|old| differences(old, new));
    let text = parts.map(|it| it.join(" ")).filter(|it| !it.is_empty() && it.len() < whole.len());
    clipped(&text.unwrap_or(whole), columns)
}

/// As `[2][0]=5`, `.size=3` or `+7`. None where it is no change of parts, as when a queue moves up.
pub fn differences(old: &Value, new: &Value) -> Option<Vec<String>> {
    if let (Value::Text(old), Value::Text(new)) = (old, new) {
        let added = new.strip_prefix(&**old).filter(|it| !old.is_empty() && !it.is_empty())?;
        return Some(vec![format!("+{}", Value::Text(added.into()))]);
    }
    let (old, new) =
        old.group().zip(new.group()).filter(|(old, new)| old.container == new.container)?;
    match new.container {
        Container::Set => {
            let only_in = |one: &Group, other: &Group, sign| {
                let items = one.items.iter().filter(|it| !other.items.contains(it));
                Vec::from_iter(items.map(|it| format!("{sign}{it:#}")))
            };
            Some([only_in(new, old, '+'), only_in(old, new, '-')].concat())
        }
        _ if new.length < old.length => None,
        Container::List if has_moved_up(old, new) => None,
        Container::List | Container::Tuple => {
            let is_kept = (0..old.seen).all(|index| old.item(index) == new.item(index));
            let items = (0..new.seen).filter_map(|index| Some((index, new.item(index)?)));
            let added = items.clone().skip(old.length).map(|(_, item)| format!("+{item:#}"));
            let changed =
                items.flat_map(|(index, item)| at(format!("[{index}]"), old.item(index), item));
            if new.length > old.length {
                is_kept.then(|| added.collect())
            } else {
                Some(changed.collect())
            }
        }
        Container::Map | Container::Record => {
            let at = |(key, item): (&Value, &Value)| {
                let path = match (&new.container, key) {
                    (Container::Record, Value::Atom(name) | Value::Text(name)) => {
                        format!(".{name}")
                    }
                    _ => format!("[{key}]"),
                };
                at(path, old.keys.iter().position(|it| it == key).and_then(|it| old.item(it)), item)
            };
            Some(new.keys.iter().zip(&new.items).flat_map(at).collect())
        }
    }
}

/// As a queue has, that lost its first item and gained a last.
fn has_moved_up(old: &Group, new: &Group) -> bool {
    let rest = old.items.get(1..).unwrap_or_default();
    old.items.len() == old.length
        && rest.first().is_some_and(|it| *it != old.items[0])
        && new.items.starts_with(rest)
}

fn at(path: String, old: Option<&Value>, new: &Value) -> Vec<String> {
    let is_alike =
        |old: &&Value| old.group().map(|it| it.length) == new.group().map(|it| it.length);
    match old.filter(is_alike).filter(|it| it.group().is_some()).and_then(|it| differences(it, new))
    {
        _ if old == Some(new) => Vec::new(),
        Some(inner) => inner.iter().map(|rest| format!("{path}{rest}")).collect(),
        None => vec![format!("{path}={new:#}")],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_named() {
        let value = |tokens: &str| Value::parse(&mut tokens.split(' ')).unwrap();
        for (old, new, expected) in [
            ("[2 [2 =0 =0 ] [2 =0 =0 ] ]", "[2 [2 =0 =0 ] [2 =5 =0 ] ]", Some("[1][0]=5")),
            ("[2 [0 ] [0 ] ]", "[2 [1 =1 ] [1 =0 ] ]", Some("[0]=[1] [1]=[0]")),
            ("[1 =4 ]", "[2 =4 =6 ]", Some("+6")),
            ("[2 =4 =6 ]", "[1 =6 ]", None),
            ("[2 =4 =6 ]", "[2 =6 =9 ]", None),
            ("{2 =1 =2 ]", "{2 =2 =3 ]", Some("+3 -1")),
            (":1 =1 =1 ]", ":2 =0 =9 =1 =2 ]", Some("[0]=9 [1]=2")),
            (". =x =1 =y =2 ]", ". =x =1 =y =3 ]", Some(".y=3")),
        ] {
            let found = differences(&value(old), &value(new)).map(|it| it.join(" "));
            assert_eq!(found.as_deref(), expected);
        }
    }
}
