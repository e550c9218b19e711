//! A list, a map or a list of lists as cells under headings.

use banrye_engine::diagnose::trace::{Container, Group, Value};

pub struct Grid {
    pub headings: Vec<String>,
    /// Those of a list of lists each have their index for a label.
    pub rows: Vec<Vec<String>>,
    pub is_labelled: bool,
    /// There is more to the right, and more below.
    pub goes_on: [bool; 2],
}

impl Grid {
    /// None for a value that reads better as text.
    pub fn of(value: &Value) -> Option<Self> {
        let group = value.group().filter(|it| !it.items.is_empty())?;
        let numbers = |count: usize| (0..count).map(|it| it.to_string()).collect();
        let is_cut = |it: &Group| it.items.len() < it.length;
        let rows: Option<Vec<_>> = group.items.iter().map(row).collect();
        match (&group.container, rows) {
            (Container::Set | Container::Tuple, _) => None,
            (Container::List, Some(lists)) => {
                let width = lists.iter().map(|it| it.items.len()).max().unwrap_or_default();
                let cell =
                    |list: &Group, at| list.item(at).map(Value::to_string).unwrap_or_default();
                let rows = lists.iter().map(|list| (0..width).map(|at| cell(list, at)).collect());
                let goes_on = [lists.iter().any(|it| it.length > width), is_cut(group)];
                Some(Self {
                    headings: numbers(width),
                    rows: rows.collect(),
                    is_labelled: true,
                    goes_on,
                })
            }
            (container, _) => {
                let keys = (0..group.keys.len()).filter_map(|index| group.key(index)).collect();
                Some(Self {
                    headings: if *container == Container::List {
                        numbers(group.items.len())
                    } else {
                        keys
                    },
                    rows: vec![group.items.iter().map(Value::to_string).collect()],
                    is_labelled: false,
                    goes_on: [is_cut(group), false],
                })
            }
        }
    }
}

fn row(value: &Value) -> Option<&Group> {
    value.group().filter(|it| it.container == Container::List)
}
