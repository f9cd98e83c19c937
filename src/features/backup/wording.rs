//! Says what a backup or a restore has done, in the window and on the command line alike.

use crate::{
    app::{Msg, Phrase},
    storage::{BackedUp, Restored},
};

/// `heading` says where the backup is.
pub(crate) fn describe_backup(heading: Phrase, summary: &BackedUp) -> Phrase {
    let counts = Msg::BackupCounts.phrase().text("games", summary.games).text("replays", summary.replays);
    summary.notices.iter().cloned().fold(heading.followed_by(counts), Phrase::followed_by)
}

pub(crate) fn describe_restore(summary: &Restored) -> Phrase {
    let remarks = [
        count_if_any(Msg::RestoreTraining, summary.training),
        count_if_any(Msg::RestoreUnknownEntries, summary.unknown_entries),
        count_if_any(Msg::RestoreDamagedReplays, summary.damaged_replays),
        count_if_any(Msg::RestoreUnusableSettings, summary.unusable_settings),
        summary.is_skin_damaged.then(|| Msg::RestoreDamagedSkin.into()),
    ];
    let done = Msg::RestoreDone.phrase().text("games", summary.games).text("replays", summary.replays);
    remarks.into_iter().flatten().chain(summary.notices.iter().cloned()).fold(done, Phrase::followed_by)
}

fn count_if_any(message: Msg, count: usize) -> Option<Phrase> {
    (count > 0).then(|| message.phrase().number("count", count as f64))
}
