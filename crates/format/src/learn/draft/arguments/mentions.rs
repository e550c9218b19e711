//! Finds where a sentence speaks of a node: `nums.length`, `board[i]의 길이`, or a name that the
//! statement has given to one. Each such place becomes a name of its own, such as `Q3`.

use std::ops::Range;

use super::model::{Kind, Model, NodeId};
use crate::learn::draft::habits::sentences;
use crate::learn::pattern;

#[derive(Clone, Default)]
pub struct Mention {
    /// Empty if it is of something else, such as one element.
    pub nodes: Vec<NodeId>,
    pub is_of_length: bool,
    pub is_of_sum: bool,
}

pub struct Names<'m> {
    model: &'m Model,
    /// The longest first.
    known: Vec<(String, Mention)>,
}

impl<'m> Names<'m> {
    /// `statement` is plain.
    pub fn of(model: &'m Model, statement: &str) -> Self {
        let mut names = Self { model, known: Vec::new() };
        for root in &model.roots {
            names.add(&model.nodes[*root].label, &[*root], false);
        }
        let lists =
            Vec::from_iter(model.roots.iter().copied().filter(|it| model.item(*it).is_some()));
        let items = Vec::from_iter(lists.iter().filter_map(|it| model.item(*it)));
        names.add("number of nodes", &lists, true);
        ["Node.val", "node.val", "node's value"]
            .into_iter()
            .for_each(|name| names.add(name, &items, false));
        let mut subject = None;
        for sentence in sentences(statement) {
            subject = names.subjects(sentence).first().copied().or(subject);
            names.learn_cells(sentence, subject);
            names.learn_lengths(sentence);
        }
        let mut unknown = |name: String, node: &NodeId, is_of_length| {
            if names.known.iter().all(|it| it.0 != name) && !pattern!(r"^[aA]$").is_match(&name) {
                names.add(&name, &[*node], is_of_length);
            }
        };
        for root in model.roots.iter().filter(|it| model.nodes[**it].label.len() == 1) {
            let label = &model.nodes[*root].label;
            [label.to_uppercase(), label.to_lowercase()]
                .into_iter()
                .for_each(|it| unknown(it, root, false));
        }
        lists.iter().take(1).for_each(|list| unknown("n".into(), list, true));
        names
    }

    fn add(&mut self, name: &str, nodes: &[NodeId], is_of_length: bool) {
        match self.known.iter_mut().find(|it| it.0 == name) {
            Some((_, known)) => known
                .nodes
                .extend(nodes.iter().filter(|it| !known.nodes.contains(it)).collect::<Vec<_>>()),
            None if name.is_empty() || nodes.is_empty() => {}
            None => {
                let mention = Mention { nodes: nodes.into(), is_of_length, is_of_sum: false };
                self.known.push((name.into(), mention));
                self.known.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
            }
        }
    }

    pub fn of_cells(&self) -> Vec<(NodeId, String)> {
        let of_one = self.known.iter().filter_map(|(name, it)| match it.nodes[..] {
            [node]
                if !it.is_of_length
                    && !self.model.roots.contains(&node)
                    && pattern!(r"^[A-Za-z]\w*$").is_match(name) =>
            {
                Some((node, name.clone()))
            }
            _ => None,
        });
        of_one.collect()
    }

    /// The arguments that it speaks of.
    pub fn subjects(&self, sentence: &str) -> Vec<NodeId> {
        self.find(sentence)
            .iter()
            .flat_map(|it| &it.1.nodes)
            .map(|it| self.model.root(*it))
            .collect()
    }

    /// As in `edges[i] = [a, b]`, and `"YYYY.MM.DD" 형태`.
    fn learn_cells(&mut self, sentence: &str, subject: Option<NodeId>) {
        let model = self.model;
        for found in pattern!(
            r#"[\[(]((?:[^\[\](),]|\(\w+\))+(?:,(?:[^\[\](),]|\(\w+\))+)+)[\])]|"([^"]+)" ?형"#
        )
        .captures_iter(sentence)
        {
            let names: Vec<&str> = match (found.get(1), found.get(2)) {
                (Some(row), _) => row.as_str().split(',').collect(),
                (_, form) => form
                    .map_or("", |it| it.as_str())
                    .split(|it: char| !it.is_alphanumeric())
                    .collect(),
            };
            let is_a_name =
                |name: &&str| pattern!(r"^\s*[A-Za-z가-힣][\w가-힣 ()]*$").is_match(name);
            let is_it = |id: &NodeId| {
                let is_of_its_kind = match model.nodes[*id].kind {
                    Kind::Row(_) => found.get(1).is_some(),
                    Kind::Forms(_) => found.get(2).is_some(),
                    _ => false,
                };
                is_of_its_kind && model.children(*id).len() == names.len()
            };
            let before = &sentence[..found.get(0).map_or(0, |it| it.start())];
            let subject = self.subjects(before).last().copied().or(subject);
            let rows = Vec::from_iter(model.ids().filter(is_it));
            let row = rows
                .iter()
                .find(|it| Some(model.root(**it)) == subject)
                .or(rows.first().filter(|_| rows.len() == 1));
            let Some(row) = row.filter(|_| names.iter().all(is_a_name)) else { continue };
            for (name, cell) in names.iter().zip(model.children(*row)) {
                for name in name.split(['(', ')']).map(str::trim) {
                    if model.roots.iter().all(|it| model.nodes[*it].label != name) {
                        self.add(name, &[cell], false);
                    }
                }
            }
        }
    }

    /// As in `n == a.length == b.length`, and `land의 길이 = 세로 길이 = n`.
    fn learn_lengths(&mut self, sentence: &str) {
        let (text, mentions) = self.replace(&sentence.replace(" is ", " = "));
        let equal = pattern!(r"\w+(?: *==? *(?:[가-힣 ]+= *)?\w+\b)+");
        for run in equal.find_iter(&text.replace(" in the list", "").replace(" in the tree", "")) {
            let words = Vec::from_iter(run.as_str().split('=').map(str::trim));
            let lengths = words
                .iter()
                .filter_map(|it| mention_in(&mentions, it))
                .filter(|it| it.is_of_length);
            let nodes = Vec::from_iter(lengths.flat_map(|it| it.nodes.clone()));
            for name in words.iter().filter(|it| pattern!(r"^[A-Za-z]{1,6}$").is_match(it)) {
                self.add(name, &nodes, true);
            }
        }
    }

    pub fn replace(&self, sentence: &str) -> (String, Vec<Mention>) {
        let (mut text, mut mentions, mut done) = (String::new(), Vec::new(), 0);
        for (place, mention) in self.find(sentence) {
            text += &format!("{}Q{}", &sentence[done..place.start], mentions.len());
            done = place.end;
            mentions.push(mention);
        }
        (text + &sentence[done..], mentions)
    }

    fn find(&self, sentence: &str) -> Vec<(Range<usize>, Mention)> {
        let is_in_a_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
        let mut found: Vec<(Range<usize>, &Mention, &str)> = Vec::new();
        for (start, _) in sentence.char_indices() {
            if found.last().is_some_and(|it| start < it.0.end)
                || sentence[..start].ends_with(is_in_a_word)
            {
                continue;
            }
            let named = self.known.iter().find_map(|(name, mention)| {
                let rest = sentence[start..].strip_prefix(&**name)?;
                let is_an_article = matches!(&**name, "a" | "A")
                    && pattern!(r"^ [a-z]{3,}").is_match(rest)
                    && !rest.starts_with(" and");
                let is_whole =
                    !rest.starts_with(is_in_a_word) || pattern!(r"^_[ij]\b").is_match(rest);
                (is_whole && !is_an_article).then_some((mention, rest))
            });
            let Some((mention, rest)) = named else { continue };
            let steps = &rest[..self.follow(mention, rest).1];
            found.push((start..sentence.len() - rest.len() + steps.len(), mention, steps));
        }
        // In `a, b의 길이` it is the length of both.
        for at in (1..found.len()).rev() {
            let is_joined = pattern!(r"^ ?(,|와|과) ?$")
                .is_match(&sentence[found[at - 1].0.end..found[at].0.start]);
            if is_joined && found[at - 1].2.is_empty() && !found[at].2.is_ascii() {
                found[at - 1].2 = found[at].2;
            }
        }
        let mut done = 0;
        found
            .into_iter()
            .map(|(mut place, mention, steps)| {
                let mut mention = self.follow(mention, steps).0;
                let before = &sentence[std::mem::replace(&mut done, place.end)..place.start];
                if let Some(lead) = pattern!(r"(?i)\b(the )?(length|size) of $").find(before) {
                    (place.start, mention.is_of_length) = (place.start - lead.len(), true);
                }
                mention.is_of_sum |= ["sum(", "sum of ", "sum of all "]
                    .iter()
                    .any(|it| sentence[..place.start].ends_with(it));
                (place, mention)
            })
            .collect()
    }

    /// Where the indices and the words after a name lead, and how many bytes they take.
    fn follow(&self, start: &Mention, text: &str) -> (Mention, usize) {
        let step = pattern!(concat!(
            r"^(?:\[(?<cell>\d+)\]|(?<item>\[[^\]\d][^\]]*\]|_[ij]\b)",
            r"|(?<length>\.length\b|\.size\(\)|의? ?(?:(?:원소|행)의? ?개수|세로 ?(?:길이|크기)|행 길이|자[릿리] ?수|길이|크기|개수))",
            r"|(?<both>의 행과 열의 (?:길이|크기|개수))|(?<width>의? ?(?:열의? ?(?:개수|길이)|가로 ?(?:길이|크기)))|(?<sum>의? (?:총 ?)?합)",
            r"|(?<each>(?:의|에 (?:담긴|있는|들어 ?있는)|에서)? ?(?:모든 |각각의 |각 )?(?:원소|요소|행|칸|숫자|단어)들?(?:\(문자열\))?|의 (?:모든 |각 )?(?:수|값|문자열))",
            r"| ?(?:배열|행렬))"
        ));
        let (mut mention, mut taken, model) = (start.clone(), 0, self.model);
        while let Some(found) = step.captures(&text[taken..]) {
            let inside = |id: &NodeId| match model.nodes[*id].kind {
                Kind::List(_) | Kind::Tree(_) | Kind::Row(_) => model.children(*id),
                _ => vec![*id],
            };
            let has = |name| found.name(name).is_some();
            if let Some(cell) = found.name("cell").and_then(|it| it.as_str().parse::<usize>().ok())
            {
                let of = |id: &NodeId| match &model.nodes[*id].kind {
                    Kind::Row(cells) => cells.get(cell).copied(),
                    _ => model
                        .item(*id)
                        .filter(|_| text[taken + found[0].len()..].starts_with(".length")),
                };
                mention.nodes = mention.nodes.iter().filter_map(of).collect();
            } else if has("item") || has("each") || has("width") {
                mention.nodes = mention.nodes.iter().flat_map(inside).collect();
            }
            if has("both") {
                mention.nodes =
                    mention.nodes.iter().flat_map(|it| [vec![*it], inside(it)].concat()).collect();
            }
            mention.is_of_length |= has("length") || has("width") || has("both");
            mention.is_of_sum |= has("sum");
            taken += found[0].len();
        }
        (mention, taken)
    }
}

/// What a name such as `Q3` stands for.
pub fn mention_in<'a>(mentions: &'a [Mention], name: &str) -> Option<&'a Mention> {
    mentions.get(name.strip_prefix('Q')?.parse::<usize>().ok()?)
}
