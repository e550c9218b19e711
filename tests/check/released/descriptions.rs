//! Descriptions in version 1 of the input language.

use crate::workspace::Workspace;

struct Entry {
    name: &'static str,
    description: String,
    legal: Vec<String>,
    illegal: Vec<String>,
}

fn entries() -> Vec<Entry> {
    let entry = |text: &'static str| {
        let (name, rest) = text.split_once('\n').unwrap();
        let inputs = |mark| -> Vec<String> {
            let marked = rest.lines().filter_map(|line| line.strip_prefix(mark));
            marked.map(|input| input.replace(" | ", "\n") + "\n").collect()
        };
        let description = format!("{}\n", rest.split_once("\n+ ").unwrap().0);
        let (legal, illegal) = (inputs("+ "), inputs("- "));
        assert!(!illegal.is_empty(), "{name}");
        Entry { name, description, legal, illegal }
    };
    let of_a_release = |(file, least): (&'static str, usize)| {
        let entries: Vec<_> = file.split("\n== ").skip(1).map(entry).collect();
        assert!(entries.len() >= least);
        entries
    };
    let files = [
        (include_str!("../../released/descriptions.txt"), 40),
        (include_str!("../../released/7cee662/descriptions.txt"), 15),
    ];
    files.into_iter().flat_map(of_a_release).collect()
}

#[track_caller]
fn assert_validated(workspace: &Workspace, name: &str, input: &str, code: i32) {
    let ran = workspace.run_with_input("validate --input-format read.format", input);
    assert_eq!(ran.code, code, "{name}\n{input}{}{}", ran.stdout, ran.stderr);
}

#[test]
fn each_construct_accepts_and_refuses_what_it_did() {
    let workspace = Workspace::new();
    for Entry { name, description, legal, illegal } in entries() {
        workspace.write("read.format", description);
        legal.iter().for_each(|input| assert_validated(&workspace, name, input, 0));
        illegal.iter().for_each(|input| assert_validated(&workspace, name, input, 1));
    }
}

#[test]
fn each_construct_generates_legal_inputs_of_the_kind_that_it_prefers() {
    let workspace = Workspace::new();
    for Entry { name, description, .. } in entries() {
        workspace.write("read.format", description.replace("prefer", "require"));
        workspace.write("make.format", description);
        for case in [0, 50, 500] {
            let made = workspace.run(&format!("gen --input-format make.format --case {case}"));
            assert_eq!(made.code, 0, "{name}\n{}", made.stderr);
            assert_validated(&workspace, name, &made.stdout, 0);
        }
    }
}
