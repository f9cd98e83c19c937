//! What an export says of its game, and the games that classic input cannot hold as they are.

use minefield::{
    Move::{Chord, Open, Question},
    replay::{Format, Origin, ReadError, Replay, Standing},
    *,
};

use crate::{FORMATS, player::Player, read_back, read_elsewhere};

/// The bits of an EVF file's second byte.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const CONVERTED: u8 = 0x08;

/// A game on `.*.` that has opened the first cell.
fn begun() -> Player {
    let mut player = Player::on(".*.", Rules::RANKED);
    player.left_click(0, 0);
    player
}

fn evf_bits(game: &Replay) -> u8 {
    replay::write(Format::Evf, game).unwrap()[1] & (WON | FAIR | CONVERTED)
}

fn text(game: &Replay) -> String {
    String::from_utf8(replay::write(Format::Rawvf, game).unwrap()).unwrap()
}

fn counts(game: &Replay) -> [u32; 3] {
    let clicks = game.statistics().clicks;
    [clicks.left, clicks.right, clicks.double]
}

#[test]
fn only_a_win_without_a_pause_or_help_is_marked_fair() {
    let ending = |end: fn(&mut Player), standing| {
        let mut player = begun();
        end(&mut player);
        evf_bits(&player.replay(standing))
    };
    assert_eq!(ending(|player| player.left_click(2, 0), Standing::Standard), WON | FAIR);
    assert_eq!(ending(|player| player.left_click(2, 0), Standing::Known), WON);
    assert_eq!(ending(|player| player.left_click(1, 0), Standing::Standard), 0);
    assert_eq!(ending(|_| {}, Standing::Standard), 0);
    let paused_win = |player: &mut Player| {
        player.pause();
        player.left_click(2, 0);
    };
    assert_eq!(ending(paused_win, Standing::Standard), WON);
}

#[test]
fn a_paused_game_is_a_known_board_to_other_programs() {
    let mut player = begun();
    player.pause();
    let file = text(&player.replay(Standing::NoGuess));
    assert!(file.contains("\nMode: UPK\nPausedMode: 5\n"), "{file}");
    let standing = |file: String| replay::read(Format::Rawvf, file.as_bytes()).map(|game| game.standing);
    assert_eq!(standing(file.replace("UPK", "Cheat")), Ok(Standing::Aided));
    assert_eq!(standing(file.replace("Mode: 5", "Mode: five")), Err(ReadError::Header("PausedMode")));
}

#[test]
fn a_converted_file_names_the_first_program_however_often_it_is_converted() {
    let ours = format!("Minesweeper (minefield) {}", env!("CARGO_PKG_VERSION"));
    let game = "Width: 3\nHeight: 1\nPlayer: Ada\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n";
    for (header, first) in [("Program: Sweeper\nVersion: 1.5\n", "Sweeper 1.5"), ("Version: 2\n", "Unknown")] {
        let read = replay::read(Format::Rawvf, format!("{header}{game}").as_bytes()).unwrap();
        let evf = replay::write(Format::Evf, &read).unwrap();
        assert_eq!(evf_bits(&read), CONVERTED);
        assert!(evf[34..].starts_with(format!("{first}\0{ours}\0utf-8\0Ada\0").as_bytes()));
        let again = read_back(&read_back(&read_back(&read, Format::Evf), Format::Rawvf), Format::Evf);
        assert_eq!((again.origin, again.player.as_str()), (Origin::File(first.into()), "Ada"));
    }
    for format in FORMATS {
        assert_eq!(read_back(&begun().replay(Standing::Standard), format).origin, Origin::File(ours.clone()));
    }
}

#[test]
fn a_loose_chord_is_one_click_here_and_more_elsewhere() {
    let mut rules = Rules::RANKED;
    rules.loose_chords = true;
    let mut player = Player::on("... .*. ...", rules);
    player.left_click(0, 1);
    player.right_click(1, 1);
    player.right_click(0, 0);
    player.play(Event::Move(Chord(Cell::new(0, 1))));
    let game = player.replay(Standing::Standard);
    assert!(text(&game).contains("\nLooseChords: On\nExtraClicks: 2 3 4\n"));
    for format in FORMATS {
        let (here, elsewhere) = (read_back(&game, format), read_elsewhere(&game, format));
        assert_eq!([counts(&here), counts(&elsewhere)], [[1, 2, 1], [4, 2, 1]]);
        assert_eq!(here.statistics().effective_clicks, game.statistics().effective_clicks);
    }
}

#[test]
fn a_position_that_was_set_up_costs_no_clicks_here() {
    let mut player = Player::on(".*.*.*.", Rules::RANKED);
    player.left_click(0, 0);
    player.play(Event::SetUp(vec![Cell::new(2, 0), Cell::new(4, 0)]));
    player.play(Event::Aid);
    player.left_click(6, 0);
    let game = player.replay(Standing::Known);
    for format in FORMATS {
        let (here, elsewhere) = (read_back(&game, format), read_elsewhere(&game, format));
        assert_eq!([counts(&here), counts(&elsewhere)], [[2, 0, 0], [4, 0, 0]]);
        assert_eq!([here.fingerprint(), elsewhere.fingerprint()], [game.fingerprint(); 2]);
    }
}

#[test]
fn clicks_before_a_winning_first_click_are_kept_or_the_game_is_marked_as_aided() {
    for (board, kept, standing) in [("...*", [1, 1, 0], Standing::Standard), ("....", [1, 0, 0], Standing::Aided)] {
        let mut player = Player::on(board, Rules::RANKED);
        player.play(Event::Move(Question(Cell::new(1, 0))));
        player.play(Event::Move(Open(Cell::new(0, 0))));
        for format in FORMATS {
            let again = read_back(&player.replay(Standing::Standard), format);
            assert_eq!((again.statistics().phase, counts(&again), again.standing), (Phase::Won, kept, standing));
        }
    }
}

#[test]
fn a_wasted_click_before_the_start_is_written_after_it() {
    let mut player = Player::on(".*.", Rules::RANKED);
    player.right_click(1, 0);
    player.left_click(1, 0);
    player.left_click(0, 0);
    let file = text(&player.replay(Standing::Standard));
    let clicks: Vec<&str> = file.lines().filter(|line| line.contains(" lr ")).collect();
    assert_eq!(clicks, ["0.000 lr 1 1 (8 8)"; 2]);
}

#[test]
fn a_no_guess_game_keeps_its_grade() {
    let mut game = begun().replay(Standing::NoGuess);
    for grade in [None, Some(Grade::Single), Some(Grade::Pair), Some(Grade::Deep)] {
        game.grade = grade;
        assert_eq!(FORMATS.map(|format| read_back(&game, format).grade), [grade; 2]);
    }
}

#[test]
fn an_assist_that_was_turned_off_again_still_makes_a_game_aided() {
    let (mut player, mut assisted) = (begun(), Rules::RANKED);
    assisted.assists.chains_chords = true;
    player.play(Event::Rules(assisted));
    player.play(Event::Rules(Rules::RANKED));
    assert_eq!(read_back(&player.replay(Standing::Standard), Format::Evf).standing, Standing::Aided);
}

#[test]
fn a_game_that_was_given_up_keeps_the_time_after_its_last_input() {
    let mut game = begun().replay(Standing::Standard);
    game.run_clock_to(5000);
    assert_eq!(FORMATS.map(|format| read_back(&game, format).statistics().time), [5000; 2]);
}

/// Players' histories have ids that were made like this one. If this test fails, fix the program.
#[test]
fn a_file_keeps_its_fingerprint() {
    let file = "Width: 3\nHeight: 1\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n5 lc (40 8)\n5 lr (40 8)\n";
    assert_eq!(replay::read(Format::Rawvf, file.as_bytes()).unwrap().fingerprint(), 0x5c0d_fafb_99a6_db48);
}
