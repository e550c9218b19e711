//! Rules on words and choices.

use std::collections::BTreeSet;

use super::Candidates;
use crate::Operator::{self, *};
use crate::learn::sketch::{FieldId, Piece, Place, Sketch, Term, Values, alphabet};

/// How often a marked cell, such as the start of a maze, tends to occur.
pub const USUAL_COUNTS: [(Operator, i128); 5] =
    [(GreaterOrEqual, 1), (Equal, 1), (GreaterOrEqual, 2), (Equal, 2), (LessOrEqual, 1)];

pub fn of_one_word(list: &mut Candidates, place: &Place) {
    let (id, sketch) = (place.id, list.sketch);
    let field = &sketch.fields[id];
    let Values::Word { pieces, .. } = &field.values else { return };
    let is_word = |id: &&FieldId| matches!(sketch.fields[**id].values, Values::Word { .. });
    let words = place.visible.iter().rev().filter(is_word).take(2).map(|id| Term::Field(*id));
    let lengths = words.clone().map(|word| Term::call("len", word));
    let own = field.seen.first().map(|word| Term::Constant(word.chars().count() as i128));
    let doubled = list.nearest(place).into_iter().map(|n| Term::Constant(2).with(Multiply, n));
    let index = place.repeats.last().map(|index| Term::Field(*index));
    for length in
        list.nearest(place).into_iter().chain(lengths).chain(own).chain(doubled).chain(index)
    {
        let most = length.clone();
        list.add(move |it| {
            edit_pieces(it, id, |pieces| {
                if let [piece] = &mut pieces[..] {
                    (piece.shortest, piece.longest) = (length.clone(), Some(length.clone()));
                }
            });
        });
        list.require(id, Term::call("len", Term::Field(id)).with(LessOrEqual, most));
    }
    for other in words {
        list.require(id, other.with(NotEqual, Term::Field(id)));
    }
    let length = Term::call("len", Term::Field(id));
    for (divisor, remainder) in [(2, 0), (2, 1), (3, 0)] {
        list.require(id, length.clone().with(Remainder, divisor).with(Equal, remainder));
    }
    if let [piece] = &pieces[..] {
        for step in [1, 2] {
            let longer = move |it: &mut Piece| it.shortest = it.shortest.clone().with(Add, step);
            list.add(move |it| {
                edit_pieces(it, id, |pieces| pieces.iter_mut().take(1).for_each(longer));
            });
        }
        of_letters(list, id, piece);
        list.add(move |it| it.fields[id].balanced = true);
    }
    let seen = field.seen.clone();
    if seen.len() <= 12 {
        list.add(move |it| it.fields[id].values = Values::Choice(seen.clone()));
    }
}

fn of_letters(list: &mut Candidates, id: FieldId, piece: &Piece) {
    let seen: BTreeSet<char> =
        list.sketch.fields[id].seen.iter().flat_map(|it| it.chars()).collect();
    for letters in [alphabet(&seen), seen] {
        let narrow = move |it: &mut Piece| it.letters.retain(|letter| letters.contains(letter));
        list.add(move |it| edit_pieces(it, id, |pieces| pieces.iter_mut().for_each(&narrow)));
    }
    // No leading zero, no space at either end, and the fixed corners of a maze.
    let few =
        piece.letters.iter().copied().filter(|it| piece.letters.len() <= 3 || "0 ".contains(*it));
    for (barred, is_first) in few.flat_map(|letter| [(letter, true), (letter, false)]) {
        list.add(move |it| edit_pieces(it, id, |pieces| bar_at_an_end(pieces, barred, is_first)));
    }
}

fn bar_at_an_end(pieces: &mut Vec<Piece>, barred: char, is_first: bool) {
    let is_single = |piece: &Piece| piece.longest == Some(Term::Constant(1));
    let Some(body) = pieces.iter_mut().find(|piece| !is_single(piece)) else { return };
    let mut end =
        Piece { letters: body.letters.clone(), shortest: 1.into(), longest: Some(1.into()) };
    end.letters.remove(&barred);
    let shortest = body.shortest.clone().with(Subtract, 1);
    body.shortest = shortest.constant().map_or(shortest, |it| it.max(0).into());
    body.longest = body.longest.take().map(|it| it.with(Subtract, 1));
    pieces.insert(if is_first { 0 } else { pieces.len() }, end);
}

fn edit_pieces(sketch: &mut Sketch, id: FieldId, edit: impl FnOnce(&mut Vec<Piece>)) {
    if let Values::Word { pieces, .. } = &mut sketch.fields[id].values {
        edit(pieces);
    }
}

/// How often each letter or choice occurs.
pub fn counts(list: &mut Candidates, place: &Place) {
    let (mut ends, mut marks) = (list.ends(place), Vec::new());
    match &list.sketch.fields[place.id].values {
        Values::Choice(words) => marks.clone_from(words),
        Values::Word { pieces, .. } => {
            let letters: BTreeSet<&char> = pieces.iter().flat_map(|it| &it.letters).collect();
            marks.extend(letters.into_iter().map(char::to_string));
            ends.push(place.id);
        }
        _ => {}
    }
    let few = if marks.len() <= 12 { marks } else { Vec::new() };
    let stated = list.nearest(place).into_iter().take(3).map(|n| (Equal, n));
    let usual = USUAL_COUNTS.map(|(operator, n)| (operator, Term::Constant(n)));
    let caps = list.hints.literals.iter().take(2).map(|most| (LessOrEqual, Term::Constant(*most)));
    let comparisons: Vec<(Operator, Term)> = usual.into_iter().chain(stated).chain(caps).collect();
    for mark in few {
        let count = Term::Call("count", vec![Term::Field(place.id), Term::Word(mark)]);
        for (end, (operator, other)) in
            ends.iter().flat_map(|end| comparisons.iter().map(move |it| (end, it)))
        {
            list.require(*end, count.clone().with(*operator, other.clone()));
        }
    }
}
