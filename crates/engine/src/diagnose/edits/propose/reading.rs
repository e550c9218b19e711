//! Input that is read in other lines than it comes in.

use banrye_code::{Grammar, Kind, Node, Splice};

use super::Proposer;

/// Reading a number leaves the end of its line, which the next read of a line then gets.
pub fn leftover_newline<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let skip = match (node.callee_name(), node.receiver()) {
        ("gets" | "fgets", _) => "getchar();".to_owned(),
        ("getline", _) => "std::cin.ignore();".to_owned(),
        ("nextLine", Some(scanner)) => format!("{}.nextLine();", scanner.text()),
        ("readline" | "input", _)
            if proposer.grammar == Grammar::Python && !node.is_in(Kind::Member) =>
        {
            let keeps_it = proposer.symbols.code.text.contains("readline");
            return proposer.add(70.0, keeps_it.then(|| Splice::suffix(node, ".rstrip()")));
        }
        ("split", Some(text)) if proposer.grammar == Grammar::JavaScript => {
            return proposer.add(50.0, [Splice::suffix(text, ".trim()")]);
        }
        _ => return,
    };
    let holders = node.ancestors().take_while(|it| it.kind() != Kind::Function);
    for holder in holders.filter(|it| it.is_statement()) {
        proposer.add(80.0, Splice::before(holder, &skip));
    }
}

/// A line that nothing reads, such as a count that the program does not need.
pub fn skipped_line<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let reads_a_line = ["input", "readline", "readLine"].contains(&node.callee_name());
    if let Some(statement) =
        node.statement().filter(|_| reads_a_line && node.arguments().is_empty())
    {
        let skip = node.text().to_owned() + proposer.grammar.terminator();
        proposer.add(34.0, Splice::before(statement, &skip));
    }
}

/// Python's `input()` takes a whole line, however many values are on it.
pub fn values_on_a_line<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let assignment = |it: Node<'c>| it.expression().filter(|it| it.operator() == "=")?.operands();
    let Some([targets, _, value]) =
        assignment(node).filter(|_| proposer.grammar == Grammar::Python)
    else {
        return;
    };
    if targets.is("pattern_list") && value.text().starts_with("map(int") && value.reads() {
        let gap = format!("\n{}", node.indentation().unwrap_or_default());
        let lines =
            Vec::from_iter(targets.children().map(|it| format!("{} = int(input())", it.text())));
        return proposer.replace(60.0, node, lines.join(&gap));
    }
    let target_of_one = |it: Node<'c>| {
        let [target, _, value] = assignment(it)?;
        let line = value.arguments().pop().filter(|_| value.callee_name() == "int")?;
        ["input", "readline"].contains(&line.callee_name()).then_some((it, target.text()))
    };
    let run = Vec::from_iter(
        std::iter::successors(Some(node), |it| it.next_sibling()).map_while(target_of_one),
    );
    for count in 2..=run.len().min(4) {
        let names = Vec::from_iter(run[..count].iter().map(|it| it.1)).join(", ");
        let first = Splice::replace(node, format!("{names} = map(int, input().split())"));
        proposer.add(
            90.0,
            [first].into_iter().chain(run[1..count].iter().map(|it| Splice::delete(it.0))),
        );
    }
}
