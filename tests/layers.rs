//! Holds `src/` to the order of its table in docs/architecture.md.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

#[test]
fn each_module_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let row = Regex::new(r"(?m)^\| `(\w+)(/|\.rs)` \|").unwrap();
    let layers: Vec<&str> = row.captures_iter(&page).map(|row| row.extract::<2>().1[0]).collect();
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);
    // Both `crate::name` and each name of `crate::{one, other}`.
    let uses = Regex::new(r"\bcrate::(\w+|\{[^}]*\})").unwrap();

    let mut checked = 0;
    for file in walkdir::WalkDir::new(root.join("src")) {
        let path = file.unwrap().into_path();
        let Some(top) = path.strip_prefix(root.join("src")).unwrap().iter().next() else {
            continue;
        };
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        if path.extension().is_none_or(|it| it != "rs") || ["lib", "main"].contains(&module) {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("the table lacks {module}"));
        for used in uses.captures_iter(&fs::read_to_string(&path).unwrap()) {
            for name in used[1].trim_matches(['{', '}']).split(',') {
                let name = name.trim().split("::").next().unwrap();
                assert!(rank(name).is_some_and(|it| it >= own), "{} uses {name}", path.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}
