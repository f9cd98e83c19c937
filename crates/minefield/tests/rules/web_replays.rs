//! RAWVF as the web tools write it, and the dates of replays.

use minefield::{
    Phase,
    replay::{self, Format, Replay, Standing},
};

/// It has no count of mines, and its second left click is a chord.
const FILE: &str = "Width: 2\nHeight: 2\nSuperClick: On\nSquareSize: 64\nBoard:\n0*\n00\nEvents:\n\
    0.000 lc 0 0 (32 32)\n0.000 lr 0 0 (32 32)\n0.400 rc 1 0 (96 32)\n0.400 rr 1 0 (96 32)\n\
    0.800 lc 0 0 (32 32)\n0.800 lr 0 0 (32 32)\n";

fn read_with(header: &str) -> Replay {
    replay::read(Format::Rawvf, format!("{header}\n{FILE}").as_bytes()).unwrap()
}

fn converted(replay: &Replay, format: Format) -> Replay {
    replay::read(format, &replay::write(format, replay).unwrap()).unwrap()
}

#[test]
fn a_left_click_chords_where_the_file_says_so() {
    let replay = read_with("");
    let figures = replay.statistics();
    assert_eq!(
        (figures.phase, figures.clicks.left, figures.clicks.right, figures.clicks.double),
        (Phase::Won, 1, 1, 1)
    );
    assert_eq!(converted(&replay, Format::Evf).fingerprint(), replay.fingerprint());
    let pace = replay.pace().unwrap();
    assert_eq!((pace.time_at(0.3), pace.time_at(0.5), pace.time()), (0, 800, 800));
}

#[test]
fn no_mode_is_converted_into_a_better_one() {
    for (header, standing) in [
        ("Mode: classic", Standing::Standard),
        ("Mode: Density", Standing::Density),
        ("Mode: Lucky\nGuesses: Classic", Standing::Opening),
        ("Mode: Lucky", Standing::NoGuess),
        ("Mode: No Guess", Standing::NoGuess),
        ("Mode: Classic NG", Standing::NoGuess),
        ("Mode: Classic\nLevel: Evil", Standing::NoGuess),
        ("Mode: Cheat (hinted)", Standing::Aided),
        ("Mode: Eff Boards", Standing::Aided),
    ] {
        for format in [Format::Evf, Format::Rawvf] {
            assert_eq!(converted(&read_with(header), format).standing, standing, "{header}");
        }
    }
}

#[test]
fn a_date_is_read_in_each_form_and_kept_by_an_export() {
    for (text, expected) in [
        ("2.3.2024.18:05:07:4456", Some((1_709_402_707_456, true))),
        ("2024-03-02T18:05:07", Some((1_709_402_707_000, true))),
        ("2024-03-02T19:05:07.456+01:00", Some((1_709_402_707_456, false))),
        ("1709402707", Some((1_709_402_707_000, false))),
        ("1709402707456000", Some((1_709_402_707_456, false))),
        ("31.2.2024.18:05:07:4456", None),
        ("0", None),
    ] {
        let replay = read_with(&format!("Timestamp: {text}"));
        assert_eq!(replay.started.map(|start| (start.millis, start.is_local)), expected, "{text}");
        assert_eq!(converted(&replay, Format::Rawvf).started, replay.started);
        assert_eq!(
            converted(&replay, Format::Evf).started.map(|start| start.millis),
            expected.map(|(millis, _)| millis)
        );
    }
}
