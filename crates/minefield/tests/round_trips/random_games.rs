//! A thousand random games for each way to chord, through both formats.

use minefield::{
    Move::{Chord, Mark, Open, Question},
    Pointer::*,
    replay::{Replay, Standing},
    *,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{FORMATS, player::Player, read_back, read_elsewhere};

const GAMES: u64 = 1000;
const POINTERS: [Pointer; 7] =
    [LeftPress, ShiftLeftPress, LeftRelease, RightPress, RightRelease, MiddlePress, MiddleRelease];
const STANDINGS: [Standing; 6] =
    [Standing::Standard, Standing::NoGuess, Standing::StrictNoGuess, Standing::Strict, Standing::Fair, Standing::Known];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    LeftThenRight,
    RightThenLeft,
    MiddleButton,
    Shift,
    SingleClick,
    DoubleClick,
    KeyboardOrTouch,
    Loose,
}

impl Way {
    /// The buttons that make a chord. The keyboard and touch use none.
    fn buttons(self) -> &'static [Pointer] {
        match self {
            Self::LeftThenRight => &[LeftPress, RightPress, LeftRelease, RightRelease],
            Self::RightThenLeft => &[RightPress, LeftPress, RightRelease, LeftRelease],
            Self::MiddleButton | Self::Loose => &[MiddlePress, MiddleRelease],
            Self::Shift => &[ShiftLeftPress, LeftRelease],
            Self::SingleClick => &[LeftPress, LeftRelease],
            Self::DoubleClick => &[LeftPress, LeftRelease, LeftPress, LeftRelease],
            Self::KeyboardOrTouch => &[],
        }
    }

    fn rules(self, random: &mut ChaCha8Rng) -> Rules {
        let mut rules = Rules::RANKED;
        rules.number_click = match self {
            Self::SingleClick => NumberClick::Single,
            Self::DoubleClick => NumberClick::Double,
            _ => NumberClick::Never,
        };
        rules.loose_chords = self == Self::Loose;
        rules.question_marks = random.random_bool(0.3);
        rules.first_click = if random.random() { FirstClick::Opening } else { FirstClick::Safe };
        rules.assists.flags_around_numbers = random.random_bool(0.1);
        rules.assists.chains_chords = random.random_bool(0.1);
        rules
    }

    fn make(self, wanted: minefield::Move, player: &mut Player) {
        let buttons = match wanted {
            _ if self == Self::KeyboardOrTouch => return player.play(Event::Move(wanted)),
            Open(_) => &[LeftPress, LeftRelease],
            Mark(_) => &[RightPress, RightRelease],
            _ => self.buttons(),
        };
        player.point(buttons, wanted.cell().centre());
    }
}

/// Plays a game mostly well. Half of the games also have slips of every kind.
fn random_game(way: Way, random: &mut ChaCha8Rng) -> Player {
    let (columns, rows) = (random.random_range(4..9), random.random_range(3..8));
    let size = Size::new(columns, rows, random.random_range(1..=columns * rows / 4)).unwrap();
    let cells: Vec<Cell> = size.cells().collect();
    let (first, rules) = (*cells.choose(random).unwrap(), way.rules(random));
    let mut player = Player::new(Layout::deal(size, rules.first_click, first, random.random()), rules);
    player.dealing_time = *[0, 0, 0, 40].choose(random).unwrap();
    let slips = if random.random() { 0.25 } else { 0.0 };
    for turn in 0..random.random_range(5..200) {
        let cell = *cells.choose(random).unwrap();
        player.now += random.random_range(0..600);
        match (player.game.phase(), player.grid.cover(cell)) {
            (Phase::Lost, _) if random.random() => player.play(Event::Undo),
            (Phase::Won | Phase::Lost, _) => break,
            (Phase::Ready, _) if turn > 3 || slips == 0.0 => way.make(Open(first), &mut player),
            (phase, _) if phase == Phase::Ready || random.random_bool(slips) => slip(way, cell, &mut player, random),
            _ if random.random_bool(0.01) => player.pause(),
            (_, Cover::Open) => way.make(Chord(cell), &mut player),
            (_, Cover::Flag) if player.layout.is_mine(cell) || way == Way::Loose && random.random() => {}
            (_, cover) if player.layout.is_mine(cell) || cover == Cover::Flag => way.make(Mark(cell), &mut player),
            _ if way == Way::Loose && random.random_bool(0.1) => way.make(Mark(cell), &mut player),
            _ if random.random_bool(0.4) => way.make(Open(cell), &mut player),
            _ => {}
        }
    }
    player
}

fn slip(way: Way, cell: Cell, player: &mut Player, random: &mut ChaCha8Rng) {
    let anywhere = Point::new(random.random_range(-20..140), random.random_range(-20..120));
    let any_button = *POINTERS.choose(random).unwrap();
    match random.random_range(0..20) {
        0..4 => way.make(Mark(cell), player),
        4 => way.make(Open(cell), player),
        5 | 6 => way.make(Chord(cell), player),
        7 | 8 => player.play(Event::Move(Question(cell))),
        9 | 10 => player.point(way.buttons(), anywhere),
        11..14 => player.point(&[any_button], anywhere),
        14 => {
            player.point(&[any_button], anywhere);
            player.play(Event::Cancel);
        }
        15 => {
            player.point(&[any_button], anywhere);
            player.pause();
        }
        16 if random.random_bool(0.3) => player.play(Event::Undo),
        17 if random.random_bool(0.1) => player.play(Event::Aid),
        18 => player.play(Event::Moves(player.game.size().neighbours(cell).take(2).map(Mark).collect())),
        _ => player.point(&[], anywhere),
    }
}

/// What a round trip must keep.
#[derive(Debug, PartialEq)]
struct Summary {
    phase: Phase,
    time: Millis,
    clicks: Clicks,
    solved_bbbv: u32,
    was_paused: bool,
    standing: Standing,
    first_click: FirstClick,
    fingerprint: u64,
}

impl Summary {
    fn of(game: &Replay) -> Self {
        let figures = game.statistics();
        Self {
            phase: figures.phase,
            time: figures.time,
            clicks: figures.clicks,
            solved_bbbv: figures.solved_bbbv,
            was_paused: figures.was_paused,
            standing: game.standing,
            first_click: game.first_click(),
            fingerprint: game.fingerprint(),
        }
    }
}

fn true_standing(game: &Game, mode: Standing) -> Standing {
    match game.rules().first_click {
        _ if game.was_aided() || game.rules().assists.any() => Standing::Aided,
        FirstClick::Opening => mode.max(Standing::Opening),
        FirstClick::Safe => mode,
    }
}

fn check(way: Way) {
    let (mut won, mut lost, mut paused, mut chorded, mut with_extra_clicks) = (0, 0, 0, 0, 0);
    for seed in 0..GAMES {
        let mut random = ChaCha8Rng::seed_from_u64(seed + GAMES * way as u64);
        let player = random_game(way, &mut random);
        let mode = *STANDINGS.choose(&mut random).unwrap();
        let game = player.replay(mode);
        let played = Summary { standing: true_standing(&player.game, mode), ..Summary::of(&game) };
        for (format, other) in [(FORMATS[0], FORMATS[1]), (FORMATS[1], FORMATS[0])] {
            let case = format!("{way:?}, seed {seed}, {format:?}");
            let imported = read_back(&game, format);
            assert_eq!(Summary::of(&imported), played, "{case}");
            if seed % 8 == 0 {
                assert_eq!(Summary::of(&read_back(&imported, other)), played, "{case}, converted");
            }

            let seen = Summary::of(&read_elsewhere(&game, format));
            let label = if played.was_paused { played.standing.max(Standing::Known) } else { played.standing };
            assert_eq!((seen.phase, seen.time, seen.standing), (played.phase, played.time, label), "{case}");
            assert_eq!((seen.clicks.right, seen.clicks.double), (played.clicks.right, played.clicks.double), "{case}");
            if way == Way::Loose {
                assert!(seen.clicks.left >= played.clicks.left && seen.solved_bbbv == played.solved_bbbv, "{case}");
                with_extra_clicks += u64::from(seen.clicks.left > played.clicks.left);
            } else {
                assert_eq!((seen.clicks.left, seen.fingerprint), (played.clicks.left, played.fingerprint), "{case}");
            }
        }
        won += u64::from(played.phase == Phase::Won);
        lost += u64::from(played.phase == Phase::Lost);
        paused += u64::from(played.was_paused);
        chorded += u64::from(played.clicks.double > 0);
    }
    let kinds = [won, lost, GAMES - won - lost, paused, chorded];
    assert!(kinds.iter().all(|&games| games >= 30), "the games are too much alike: {kinds:?}");
    assert!(way != Way::Loose || with_extra_clicks >= 100, "only {with_extra_clicks} files have a loose chord");
}

#[test]
fn chords_with_both_buttons() {
    check(Way::LeftThenRight);
    check(Way::RightThenLeft);
}

#[test]
fn chords_with_the_middle_button_or_shift() {
    check(Way::MiddleButton);
    check(Way::Shift);
}

#[test]
fn chords_with_a_single_or_a_double_click() {
    check(Way::SingleClick);
    check(Way::DoubleClick);
}

#[test]
fn chords_by_keyboard_or_touch() {
    check(Way::KeyboardOrTouch);
}

#[test]
fn loose_chords() {
    check(Way::Loose);
}
