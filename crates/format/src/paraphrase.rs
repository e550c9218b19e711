//! A description in plain words, for a reader who does not know the language. What has no short
//! wording is quoted as it was written.

use banrye_base::text::{Message, grouped, message, on_one_line};

use crate::learn::Term;
use crate::syntax::{
    Arguments, Block, Bounds, Code, Expr, Form, Graph, Id, Layout, Repeat, Site, SiteKind, Span,
    Step, Syntax,
};
use crate::write::number;

/// One line of a nested list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub depth: usize,
    pub words: Message,
}

pub fn constraints(syntax: &Syntax) -> Vec<Constraint> {
    let mut paraphrase = Paraphrase { syntax, lines: Vec::new() };
    paraphrase.block(&syntax.root, "", 0);
    let Some(Arguments { names, form: Form::Values(lines) }) = &syntax.arguments else {
        return paraphrase.lines;
    };
    for name in lines.iter().filter(|it| it.is_tree).map(|it| &names[it.argument]) {
        paraphrase.say(
            0,
            message!(
                "`{name}` is a binary tree, in level order",
                "`{name}`: 레벨 순서로 적은 이진 트리"
            ),
        );
    }
    paraphrase.lines
}

struct Paraphrase<'s> {
    syntax: &'s Syntax,
    lines: Vec<Constraint>,
}

impl Paraphrase<'_> {
    fn say(&mut self, depth: usize, words: Message) {
        self.lines.push(Constraint { depth, words });
    }

    /// `list` is the name of the list whose item it is.
    fn block(&mut self, block: &Block, list: &str, depth: usize) {
        for line in block.steps.split(|it| matches!(it, Step::EndLine)) {
            let form = self.form(line);
            if let Some(form) = &form {
                self.say(depth, message!("written as `{form}`", "`{form}` 꼴"));
            }
            let is_alone = self.written(line).count() == 1;
            for step in line {
                match step {
                    Step::Site(id) if form.is_some() && fixed_word(&self.syntax[*id]).is_some() => {
                    }
                    Step::Site(id) => self.site(*id, Some(list).filter(|_| is_alone), depth),
                    Step::Condition(rule) if !rule.generating_only => {
                        let rule = self.quote(&rule.span);
                        let rule = rule.trim_start_matches("require").trim_start();
                        self.say(depth, message!("it holds that `{rule}`", "조건: `{rule}`"));
                    }
                    _ => {}
                }
            }
        }
    }

    fn written<'b>(&'b self, steps: &'b [Step]) -> impl Iterator<Item = &'b Site> {
        let sites = steps.iter().filter_map(|step| match step {
            Step::Site(id) => Some(&self.syntax[*id]),
            _ => None,
        });
        sites.filter(|it| it.spelling.code.is_written())
    }

    /// The fixed text of a row or a string, with its fields in their places. None for a plain value.
    fn form(&self, steps: &[Step]) -> Option<String> {
        let has_text = steps.iter().any(|it| matches!(it, Step::Sign(it) if it.text != "\""));
        let mut is_in_a_string = false;
        let part = |step: &Step| match step {
            Step::Sign(sign) if sign.text == "," && !is_in_a_string => ", ".to_owned(),
            Step::Sign(sign) => {
                is_in_a_string ^= sign.text == "\"";
                sign.text.clone()
            }
            _ => (self.written(std::slice::from_ref(step)))
                .map(|it| {
                    fixed_word(it).unwrap_or(if it.name.is_empty() { "…" } else { &it.name })
                })
                .collect(),
        };
        has_text.then(|| steps.iter().map(part).collect())
    }

    /// The one value of a `list`'s item needs no name.
    fn site(&mut self, id: Id, list: Option<&str>, depth: usize) {
        let site = &self.syntax[id];
        let Some(what) = self.what(site) else { return };
        let name = &site.name;
        let words = match list.filter(|it| !it.is_empty()) {
            Some(list) if name.is_empty() || name == list || self.is_made_up(site, list) => {
                message!("each is {what}", "각 원소는 {what}", what)
            }
            _ if name.is_empty() => what,
            _ => message!("`{name}`: {what}", "`{name}`: {what}", what),
        };
        self.say(depth, words);
        match &site.kind {
            SiteKind::Repeat(repeat) => {
                self.block(&repeat.body, name, depth + 1);
                self.rules(repeat).into_iter().for_each(|it| self.say(depth + 1, it));
            }
            SiteKind::Either(branches) => {
                for (branch, place) in branches.iter().zip(1..) {
                    self.say(depth + 1, message!("kind {place}", "{place}번째 형태"));
                    if let SiteKind::Branch(block) = &self.syntax[*branch].kind {
                        self.block(block, "", depth + 2);
                    }
                }
            }
            _ => {}
        }
    }

    /// A draft calls the item of `a` `a_i`.
    fn is_made_up(&self, site: &Site, list: &str) -> bool {
        site.name.strip_prefix(list) == Some("_i") && !site.role.used
    }

    /// None for what is no part of the input, or is told with its list.
    fn what(&self, site: &Site) -> Option<Message> {
        let quoted = || Message::verbatim(format!("`{}`", self.quote(&site.span)));
        Some(match (&site.kind, &site.spelling.code) {
            (_, Code::Lift) => return None,
            _ if self.is_a_lists_own_length(site) => return None,
            (_, Code::Member(member)) => {
                let source = &self.syntax[member.source].name;
                message!("one of the values of `{source}`", "`{source}`의 값 중 하나")
            }
            (_, Code::Among(runs)) => {
                let range = |(low, high)| Bounds {
                    low: Expr::Constant(low),
                    high: Some(Expr::Constant(high)),
                };
                let ranges = runs.ranges().filter_map(|it| self.range(&range(it), 0));
                let ranges = Message::join(&Vec::from_iter(ranges), ", ");
                message!("an integer, one of {ranges}", "정수, {ranges} 중 하나", ranges)
            }
            (SiteKind::Number { bounds, decimals }, code) => {
                let Some(range) = self.range(bounds, *decimals) else { return Some(quoted()) };
                match decimals {
                    _ if !code.is_written() => {
                        message!("a length, {range}", "길이, {range}", range)
                    }
                    0 => message!("an integer, {range}", "정수, {range}", range),
                    _ => message!("a real number, {range}", "실수, {range}", range),
                }
            }
            (SiteKind::Choice(words), _) => {
                let listed = Vec::from_iter(words.iter().map(|it| format!("`{it}`"))).join(", ");
                match words.len() {
                    1 => Message::verbatim(listed),
                    _ => message!("one of {listed}", "{listed} 중 하나"),
                }
            }
            (SiteKind::Word { pieces, brackets: None, .. }, _) => {
                let pieces = pieces.iter().map(|it| self.letters(&self.syntax[*it]));
                let Some(pieces) = pieces.collect::<Option<Vec<_>>>() else {
                    return Some(quoted());
                };
                let pieces = Message::join(&pieces, " + ");
                message!("a string of {pieces}", "문자열, {pieces}", pieces)
            }
            (SiteKind::Word { .. }, _) => quoted(),
            (SiteKind::Repeat(repeat), _) => match (&repeat.layout, self.count(&repeat.count)) {
                (Layout::Lifts, _) => return None,
                (_, None) => quoted(),
                (Layout::Edges(graph), Some(count)) => {
                    self.graph(graph, count).unwrap_or_else(quoted)
                }
                (Layout::Rounds, Some(count)) if site.name.is_empty() => {
                    message!("repeated {count} times:", "다음을 반복 (횟수는 {count})", count)
                }
                (_, Some(count)) => {
                    message!("a list whose length is {count}", "배열, 길이는 {count}", count)
                }
            },
            (SiteKind::Either(_), _) => message!("one of these kinds:", "다음 형태 중 하나"),
            _ => return None,
        })
    }

    fn is_a_lists_own_length(&self, site: &Site) -> bool {
        matches!(site.spelling.code, Code::Length(_)) && site.name.starts_with("len(")
    }

    fn letters(&self, piece: &Site) -> Option<Message> {
        let (class, count) = (piece.class()?.listed(), self.count(piece.count()?)?);
        Some(message!(
            "the letters `{class}` (length {count})",
            "글자는 `{class}` (길이 {count})",
            count
        ))
    }

    fn graph(&self, Graph { vertices, properties, .. }: &Graph, edges: Message) -> Option<Message> {
        let vertices = self.value(vertices, 0)?;
        if properties.is_forest() && properties.connected {
            return Some(message!(
                "the edges of a tree of {vertices} vertices",
                "정점이 {vertices}개인 트리의 간선"
            ));
        }
        let traits = [
            (properties.directed, message!("; directed", ", 방향 있음")),
            (properties.connected, message!("; connected", ", 모두 연결됨")),
            (properties.acyclic, message!("; no cycle", ", 사이클 없음")),
            (properties.simple, message!("; no loop or double edge", ", 루프와 중복 간선 없음")),
        ];
        let traits = Vec::from_iter(traits.into_iter().filter(|it| it.0).map(|it| it.1));
        let traits = Message::join(&traits, "");
        Some(message!(
            "a graph of {vertices} vertices, whose number of edges is {edges}{traits}",
            "정점이 {vertices}개인 그래프, 간선 수는 {edges}{traits}",
            edges,
            traits
        ))
    }

    fn rules(&self, repeat: &Repeat) -> Vec<Message> {
        let by = |columns: &[usize]| {
            let names = columns.iter().map(|it| &self.syntax[repeat.body.sites[*it]].name);
            let names = Vec::from_iter(names.map(|it| format!("`{it}`"))).join(", ");
            match columns.len() == repeat.width() {
                true => Message::default(),
                false => message!(" by {names}", " ({names} 기준)"),
            }
        };
        let distinct = (!repeat.distinct.is_empty()).then(|| {
            let by = by(&repeat.distinct);
            message!("no two are equal{by}", "중복 없음{by}", by)
        });
        let sorted = repeat.sorted.as_ref().map(|sorting| {
            let by = by(&sorting.columns);
            match sorting.is_descending {
                true => message!("in falling order{by}", "내림차순{by}", by),
                false => message!("in rising order{by}", "오름차순{by}", by),
            }
        });
        let path =
            repeat.maze().map(|_| message!("a path leads through it", "끝까지 가는 길이 있음"));
        [distinct, sorted, path].into_iter().flatten().collect()
    }

    fn count(&self, count: &Bounds) -> Option<Message> {
        match count.exact() {
            Some(Expr::Variable(id))
                if let site @ Site { kind: SiteKind::Number { bounds, .. }, .. } =
                    &self.syntax[*id]
                    && self.is_a_lists_own_length(site)
                    && self.is_first_with(count) =>
            {
                self.range(bounds, 0)
            }
            _ => self.range(count, 0),
        }
    }

    /// A later list of that length is told as `len(a)`.
    fn is_first_with(&self, count: &Bounds) -> bool {
        let counts = self.syntax.sites.iter().filter_map(Site::count);
        counts.into_iter().find(|it| it.low == count.low).is_some_and(|it| std::ptr::eq(it, count))
    }

    fn range(&self, bounds: &Bounds, decimals: u32) -> Option<Message> {
        let low = self.value(&bounds.low, decimals)?;
        Some(match &bounds.high {
            Some(high) if *high == bounds.low => Message::verbatim(low),
            Some(high) => {
                let high = self.value(high, decimals)?;
                message!("{low} to {high}", "{low} 이상 {high} 이하")
            }
            None => message!("{low} or more", "{low} 이상"),
        })
    }

    fn value(&self, expression: &Expr, decimals: u32) -> Option<String> {
        match (expression, decimals) {
            (Expr::Constant(value), 0) => Some(grouped(value)),
            (Expr::Constant(value), _) => Some(number(*value, decimals)),
            (_, 0) => {
                let spelled = self.term(expression)?.spelled(&|id| self.syntax[id].name.clone());
                Some(format!("`{spelled}`"))
            }
            _ => None,
        }
    }

    fn term(&self, expression: &Expr) -> Option<Term> {
        Some(match expression {
            Expr::Constant(value) => Term::Constant(*value),
            // A real is held in its smallest unit, and a bag stands for its size.
            Expr::Variable(id)
                if let site = &self.syntax[*id]
                    && !site.name.is_empty()
                    && site.decimals() == 0
                    && !matches!(site.kind, SiteKind::Bag) =>
            {
                Term::Field(*id)
            }
            Expr::Binary(operator, left, right) => {
                self.term(left)?.with(*operator, self.term(right)?)
            }
            _ => return None,
        })
    }

    fn quote(&self, span: &Span) -> String {
        on_one_line(self.syntax.quote(span), 200)
    }
}

fn fixed_word(site: &Site) -> Option<&str> {
    match &site.kind {
        SiteKind::Choice(words) if words.len() == 1 => Some(&words[0]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::Description;

    fn in_words(source: &str) -> String {
        let constraints = Description::parse(source).unwrap().constraints();
        let line = |it: &super::Constraint| {
            format!("{}{}  |  {}\n", "  ".repeat(it.depth), it.words.en, it.words.ko)
        };
        format!("{source}\n\n{}\n", String::from_iter(constraints.iter().map(line)))
    }

    #[test]
    fn each_part_of_the_language_is_worded_or_quoted() {
        let sources = [
            "n: 1..200_000, x: 0.00..1.00\na[n]: -1e9..n-1 distinct sorted\nrequire sum(a) <= 9",
            "r: 1..5, c: 1..5\nrepeat r { row: /[.#]{c}/ }\nside: \"L\" | \"R\"",
            "n: 2..9, m: 0..9\ngraph n, m simple { u, v }\ntree n { p, q }\no[n]: permutation",
            "n: 1..9\nrepeat 1..9 {\neither { \"1\", i: 1..n } or { \"2\", l: 1..n, r: l..n }\n}",
            "arguments a, b, who, ok\na[1..100]: /[a-z]{1,8}/\nb[len(a)]: -1 | 1..9\nwho: in a\nok: bool",
            "arguments grid, at\nn: 1..50, grid[n][1..9]: 0..1\nat[1..9] sorted(x) { [x: 0..9, y: x..9] }",
            "arguments times, root\ntimes[1..9]: \"{h: 00..23}:{m: 00..59}\"\nroot[0..9]: 0..9 binary tree",
            "n: 2..9, x: 0.00..9.99, k: 0..floor(x)\ngraph n, n-2 acyclic { u, v }",
            "arguments at\nat: \"{x: 1..9},{y: 1..9}\"",
            "calls\nCounter(limit: 1..100)\nrepeat 1..99 { add(key: 0..limit) | clear() }",
        ];
        insta::assert_snapshot!(String::from_iter(sources.map(in_words)));
    }
}
