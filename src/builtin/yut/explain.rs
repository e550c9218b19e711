//! The worked solution: the game throw by throw, on the board and as a count of steps.

use banrye_base::text::{Message, message};

use super::board::{Place, Route};
use super::solver::{Game, TURNS};
use super::throw::Sticks;
use super::throws::Throws;
use crate::builtin::explanation::{
    Block, Board, Column, Explanation, Figure, Move, Row, Section, Station, Table,
};

/// One throw, with the game before and after it.
struct Step {
    sticks: Sticks,
    before: Game,
    after: Game,
}

pub fn explain(throws: &Throws) -> Explanation {
    let (mut steps, mut game) = (Vec::new(), Game::NEW);
    for &sticks in &throws.0 {
        if game.turns_over < TURNS {
            let before = game;
            game = before.after(sticks.throw());
            steps.push(Step { sticks, before, after: game });
        }
    }
    let names: Vec<Message> = steps.iter().map(|step| step.sticks.throw().name()).collect();
    Explanation {
        question: Message::join(&names, " "),
        answer: throws.outcome().to_string(),
        meaning: meaning(&steps, game),
        sections: vec![on_the_board(&steps), throw_by_throw(&steps), by_counting(game.route)],
    }
}

fn meaning(steps: &[Step], end: Game) -> Message {
    if let Some(last) = steps.iter().find(|step| step.after.place == Place::Finished) {
        let turn = last.before.turns_over + 1;
        return message!("The piece finishes in turn {turn}.", "{turn}번째 차례에 완주합니다.");
    }
    match end.place.steps_left() {
        1 => message!(
            "The piece is back home, but finishing takes one more step.",
            "출발점까지 돌아왔지만, 완주하려면 한 칸을 더 가야 합니다."
        ),
        left => message!(
            "The piece is still {left} steps from finishing.",
            "완주까지 {left}칸이 남았습니다."
        ),
    }
}

fn on_the_board(steps: &[Step]) -> Section {
    let rule = message!(
        "The piece starts at home, bottom right, and goes anticlockwise. If it lands on corner 5, \
         corner 10 or the centre, it takes the short way from there; passing over them does not \
         count. It finishes one step past home.",
        "말은 오른쪽 아래 출발점에서 시계 반대 방향으로 돕니다. 5번 모서리, 10번 모서리, 가운데에 \
         멈추면 거기서 지름길로 가고, 지나치기만 하면 가던 길로 갑니다. 출발점을 한 칸 지나야 \
         완주입니다."
    );
    let caption = message!("The way that the piece took.", "말이 지나간 길입니다.");
    let figure = Block::Figure { figure: Figure::Board(board(steps)), caption };
    Section {
        heading: message!("On the board", "윷판에서 보기"),
        blocks: vec![Block::Paragraph(rule), figure],
    }
}

fn board(steps: &[Step]) -> Board {
    // Divisible into the ring's five steps a side and a diagonal's six.
    const SIDE: u8 = 30;
    let diagonals = (1..=4).flat_map(|number| [Place::A(number), Place::B(number)]);
    let ring = [Place::Home].into_iter().chain((1..20).map(Place::Ring));
    let places: Vec<Place> = ring.chain(diagonals).chain([Place::Centre]).collect();
    let station = |&place: &Place| {
        let along = |number: u8| (number + u8::from(number > 2)) * SIDE / 6;
        let (x, y) = match place {
            Place::Ring(number) => match (number / 5, number % 5 * SIDE / 5) {
                (0, gone) => (SIDE, SIDE - gone),
                (1, gone) => (SIDE - gone, 0),
                (2, gone) => (0, gone),
                (_, gone) => (gone, SIDE),
            },
            Place::A(number) => (SIDE - along(number), along(number)),
            Place::B(number) => (along(number), along(number)),
            Place::Centre => (SIDE / 2, SIDE / 2),
            Place::Start | Place::Home | Place::Finished => (SIDE, SIDE),
        };
        Station { name: name(place), x, y, is_major: x % (SIDE / 2) == 0 && y % (SIDE / 2) == 0 }
    };
    let index = |place| places.iter().position(|&other| other == place);
    let a_move = |step: &Step| Move {
        path: step.before.place.walk(step.sticks.throw()).filter_map(index).collect(),
        leaves: step.after.place == Place::Finished,
        caption: caption(step),
    };
    let before_the_finish = steps.iter().take_while(|step| step.before.place != Place::Finished);
    Board {
        side: SIDE,
        stations: places.iter().map(station).collect(),
        lines: vec![(0, 5), (5, 10), (10, 15), (15, 0), (5, 15), (10, 0)],
        start: 0,
        moves: before_the_finish.map(a_move).collect(),
    }
}

fn caption(step: &Step) -> Message {
    let (turn, throw) = (step.before.turns_over + 1, throw_name(step.sticks));
    let (from, to) = (name(step.before.place), name(step.after.place));
    let event = if step.after.route == step.before.route {
        Message::default()
    } else {
        message!(", a shortcut", ", 지름길")
    };
    message!(
        "Turn {turn}, {throw}: {from} → {to}{event}",
        "{turn}번째 차례, {throw}: {from} → {to}{event}",
        throw,
        from,
        to,
        event
    )
}

fn throw_by_throw(steps: &[Step]) -> Section {
    let row = |step: &Step| {
        let Step { sticks, before, after } = step;
        let turn = Message::verbatim(before.turns_over + 1);
        let mut cells = vec![turn, Message::verbatim(sticks), throw_name(*sticks)];
        if before.place == Place::Finished {
            cells.extend(["-"; 4].map(Message::verbatim));
        } else {
            let left = Message::verbatim(after.place.steps_left());
            cells.extend([name(before.place), name(after.place), route_name(after.route), left]);
        }
        let finishes = after.place == Place::Finished && before.place != Place::Finished;
        Row::Cells { cells, is_key: finishes || after.route != before.route }
    };
    let table = Table {
        columns: vec![
            Column::numbers(message!("turn", "차례")),
            Column::words(message!("sticks", "윷가락")),
            Column::words(message!("throw", "결과")),
            Column::words(message!("from", "어디서")),
            Column::words(message!("to", "어디로")),
            Column::words(message!("route", "가는 길")),
            Column::numbers(message!("steps left", "남은 칸")),
        ],
        rows: steps.iter().map(row).collect(),
    };
    let rule = message!(
        "A throw moves as many steps as it has zeros, and 1111 moves 5. After yut and mo the same \
         turn goes on. Throws after the finish change nothing.",
        "0의 개수만큼 가고, 1111(모)은 5칸을 갑니다. 윷이나 모가 나오면 같은 차례에 한 번 더 \
         던집니다. 완주한 뒤에 던진 윷은 결과를 바꾸지 않습니다."
    );
    Section {
        heading: message!("Throw by throw", "한 번씩 따라가기"),
        blocks: vec![Block::Paragraph(rule), Block::Table(table)],
    }
}

fn by_counting(taken: Route) -> Section {
    let row = |route: Route| {
        let when = match route.branch() {
            None => message!("at the start", "처음"),
            Some((from, count)) => {
                let from = route_name(from);
                message!(
                    "route is {from}, count is {count}",
                    "{from}에서 센 칸이 {count}일 때",
                    from
                )
            }
        };
        let cells = vec![route_name(route), when, Message::verbatim(route.length())];
        Row::Cells { cells, is_key: route == taken }
    };
    let table = Table {
        columns: vec![
            Column::words(message!("route", "가는 길")),
            Column::words(message!("taken when", "들어서는 때")),
            Column::numbers(message!("steps to finish", "완주까지 칸 수")),
        ],
        rows: Route::ALL.map(row).into(),
    };
    let idea = message!(
        "A program needs no board. Keep the route and a count of all steps so far. After every \
         throw, see whether the route changes. The piece has finished once the count reaches the \
         route's length.",
        "프로그램에는 윷판이 없어도 됩니다. 지금 가는 길과 여태 간 칸 수만 기억하고, 던질 때마다 \
         길이 바뀌는지 확인합니다. 센 칸이 그 길의 칸 수 이상이 되면 완주입니다."
    );
    Section {
        heading: message!("The same by counting", "칸 수만 세어서 풀기"),
        blocks: vec![Block::Paragraph(idea), Block::Table(table)],
    }
}

fn throw_name(sticks: Sticks) -> Message {
    let (name, steps) = (sticks.throw().name(), sticks.throw().steps());
    message!("{name} ({steps})", "{name}({steps}칸)", name)
}

fn name(place: Place) -> Message {
    match place {
        Place::Start | Place::Home => message!("home", "출발점"),
        Place::Ring(number) => Message::verbatim(number),
        Place::A(number) => Message::verbatim(format!("A{number}")),
        Place::B(number) => Message::verbatim(format!("B{number}")),
        Place::Centre => message!("centre", "가운데"),
        Place::Finished => message!("finished", "완주"),
    }
}

fn route_name(route: Route) -> Message {
    match route {
        Route::Outer => message!("ring", "바깥 길"),
        Route::Corner5 => message!("corner 5", "5번 지름길"),
        Route::Corner5AndCentre => message!("5 and centre", "가운데 지름길"),
        Route::Corner10 => message!("corner 10", "10번 지름길"),
    }
}

#[cfg(test)]
mod tests {
    use banrye_base::random::Random;

    use super::*;
    use crate::builtin::yut::cases;

    #[test]
    fn the_table_the_counting_rules_and_the_drawn_path_tell_the_same_game() {
        for case in 0..500 {
            let throws = cases::search(&mut Random::new(0, case), case);
            let explanation = explain(&throws);
            let Block::Figure { figure: Figure::Board(board), .. } =
                &explanation.sections[0].blocks[1]
            else {
                panic!("the board follows the first paragraph")
            };
            let tables = explanation.tables();
            assert_eq!(tables[0].len(), throws.0.len());

            let (mut route, mut count, mut here) = (Route::Outer, 0, &board.stations[board.start]);
            for ((row, sticks), step) in tables[0].iter().flatten().zip(&throws.0).zip(&board.moves)
            {
                assert_eq!(row[3], here.name.en);
                for next in step.path.iter().map(|&index| &board.stations[index]) {
                    assert!(here.x.abs_diff(next.x).max(here.y.abs_diff(next.y)) <= 6);
                    here = next;
                }
                count += sticks.throw().steps();
                let branches = |next: &Route| next.branch() == Some((route, count));
                route = Route::ALL.into_iter().find(branches).unwrap_or(route);
                assert_eq!(row[4], if step.leaves { "finished" } else { &here.name.en });
                assert_eq!(row[5], route_name(route).en);
                assert_eq!(row[6], route.length().saturating_sub(count).to_string());
            }
            assert_eq!(explanation.answer == "WIN", count >= route.length());
        }
    }
}
