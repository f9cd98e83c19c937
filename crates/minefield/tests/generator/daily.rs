//! The board of the day.

use minefield::{formats::code, *};

use crate::reference_grader;

/// Players compare times on these boards. If this test fails, fix the program and leave the pinned boards.
#[test]
fn days_keep_their_boards() {
    for (day, pinned) in [
        (0, "MF1-BAEAACiBAEFTPLxooXZSlqacW4gkqWhi1YQViYefcc2d"),
        (20_812, "MF1-BAEAACiBAEFT-lRtBdgyyIig1jXSgO069p4wcg0b7855"),
        (-1, "MF1-BAEAACiBAEEkpF3EJFCMmg8uE1oha5RF1o3xhM9439a7"),
    ] {
        let generator::Daily { layout, first } = generator::daily(day);
        assert_eq!(code::write(&code::SharedBoard { layout, first: Some(first) }).unwrap(), pinned);
    }
}

#[test]
fn a_day_has_its_first_deal_that_pairs_clear() {
    for day in (20_800..20_860).chain([i32::MIN, i32::MAX]) {
        let first = Cell::new(8, 8);
        let seeds = u64::from(day.cast_unsigned()) << 32..;
        let mut deals = seeds.map(|seed| Layout::deal(Size::INTERMEDIATE, FirstClick::Opening, first, seed));
        let layout =
            deals.find(|deal| reference_grader::grade(deal, first).is_some_and(|grade| grade <= Grade::Pair)).unwrap();
        assert_eq!(generator::daily(day), generator::Daily { layout, first });
    }
}
