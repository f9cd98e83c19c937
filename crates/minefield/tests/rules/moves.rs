//! Opening, marking, chording, winning and losing.

use minefield::*;

use crate::harness::*;

#[test]
fn a_number_opens_alone() {
    check("..* ... ...", [open(1, 1)], "HHH H1H HHH");
}

#[test]
fn a_zero_floods_through_diagonals() {
    check("...* .... .... *...", [open(0, 0)], "001H 0011 1100 H100");
}

#[test]
fn a_flag_stops_the_flood() {
    check("..F.*", [open(0, 0)], "00FHH");
}

#[test]
fn a_question_mark_does_not_stop_the_flood() {
    check("..?.*.", [open(0, 0)], "0001HH");
}

#[test]
fn a_flag_neither_opens_nor_starts_the_game() {
    let harness = check("M..", [open(0, 0)], "FHH");
    assert_eq!(harness.game.phase(), Phase::Ready);
}

#[test]
fn marks_cycle_by_the_rules() {
    check(".*", [mark(0, 0), mark(0, 0)], "HH");
    let marks = rules(|rules| rules.question_marks = true);
    check_with_rules(marks, ".*", [mark(0, 0), mark(0, 0)], "?H");
    check_with_rules(marks, ".*", [mark(0, 0), mark(0, 0), mark(0, 0)], "HH");
    check("?*", [mark(0, 0)], "HH");
    check(".*.", [open(0, 0), mark(0, 0)], "1HH");
}

#[test]
fn a_chord_needs_its_number_of_flags() {
    check("*.. ... ..?", [open(1, 1), chord(1, 1)], "HHH H1H HH?");
    check("M.. ... ..?", [open(1, 1), chord(1, 1)], "F10 110 000");
    check("MF. ... ...", [open(1, 1), chord(1, 1)], "FFH H1H HHH");
    check("M.. ... ...", [open(1, 0), chord(1, 1)], "F1H HHH HHH");
}

#[test]
fn a_loose_chord_accepts_too_many_flags_but_not_too_few() {
    let loose = rules(|rules| rules.loose_chords = true);
    check_with_rules(loose, "MF. ... ...", [open(1, 1), chord(1, 1)], "FF0 110 000");
    check_with_rules(loose, "*.. ... ...", [open(1, 1), chord(1, 1)], "HHH H1H HHH");
}

#[test]
fn a_chord_on_wrong_flags_opens_every_mine_around() {
    let harness = check("*.* ... F.F", [open(1, 1), chord(1, 1)], "*2* 121 F0F");
    assert_eq!(harness.game.phase(), Phase::Lost);
}

#[test]
fn a_win_needs_no_flags_and_zeroes_the_counter() {
    let harness = check("..*", [open(0, 0)], "01H");
    assert_eq!((harness.game.phase(), harness.game.mines_left()), (Phase::Won, 0));
}

#[test]
fn a_finished_game_ignores_the_board() {
    check("..*", [open(0, 0), open(2, 0), mark(2, 0)], "01H");
    check(".*.", [open(1, 0), open(0, 0), mark(2, 0)], "H*H");
}

#[test]
fn the_counter_counts_flags_and_not_question_marks() {
    assert_eq!(Harness::new("FF?M", Rules::default()).game.mines_left(), -2);
}

#[test]
fn a_move_off_the_board_does_nothing() {
    check(".*", [open(2, 0), mark(0, 1), chord(9, 9)], "HH");
}

#[test]
fn a_million_cells_flood_without_recursion() {
    let layout = Layout::new(Size::new(1000, 1000, 0).unwrap(), []).unwrap();
    let mut harness = Harness::with_layout(layout, Rules::default());
    assert_eq!(harness.play([open(500, 500)]).len(), 1_000_000);
    assert_eq!(harness.game.phase(), Phase::Won);
}

#[test]
fn undo_takes_back_moves_down_to_the_first_open() {
    let harness = check(".*..?*", [open(0, 0), open(2, 0), mark(4, 0), open(1, 0), Event::Undo], "1H1HHH");
    assert_eq!((harness.game.phase(), harness.game.was_aided()), (Phase::Playing, true));
    check(".*..?*", [open(0, 0), open(2, 0), mark(4, 0), Event::Undo, Event::Undo, Event::Undo], "1HHH?H");
}

#[test]
fn several_moves_are_one_step_to_undo() {
    let cell = Cell::new(2, 0);
    let unflag_and_open = Event::Moves(vec![Move::Mark(cell), Move::Open(cell)]);
    check(".*F.*", [open(0, 0), unflag_and_open.clone()], "1H1HH");
    assert_eq!(check(".*F.*", [open(0, 0), unflag_and_open, Event::Undo], "1HFHH").game.mines_left(), 1);
}

#[test]
fn the_first_open_stands_even_when_it_came_with_a_mark() {
    let cell = Cell::new(0, 0);
    check("F*..*", [Event::Moves(vec![Move::Mark(cell), Move::Open(cell)]), Event::Undo], "1HHHH");
}

#[test]
fn a_board_with_a_start_starts_only_there() {
    check(".*.*.", [Event::StartAt(Cell::new(2, 0)), open(0, 0), open(1, 0), open(2, 0), open(4, 0)], "HH2H1");
}
