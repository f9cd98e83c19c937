//! The 3BV of a board.

use crate::pictures::layout;

#[test]
fn an_opening_counts_once_with_its_border() {
    assert_eq!(layout(".").bbbv(), 1);
    assert_eq!(layout("... ... ..*").bbbv(), 1);
    assert_eq!(layout("..*..").bbbv(), 2);
}

#[test]
fn each_lone_number_counts() {
    assert_eq!(layout("... .*. ...").bbbv(), 8);
    assert_eq!(layout("..*.*").bbbv(), 2);
}

#[test]
fn zeros_that_meet_at_a_corner_are_one_opening() {
    assert_eq!(layout("...* .... .... *...").bbbv(), 1);
}

#[test]
fn openings_that_share_a_border_stay_two() {
    assert_eq!(layout("..*.. ..... ..*..").bbbv(), 3);
}
