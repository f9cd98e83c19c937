//! Sweeps damage over each file of the store: every byte of its header, every page, and seeded bytes and cuts.
//! `DAMAGED_BYTES` sets the number of seeded bytes for each file.

use std::{collections::BTreeMap, fs, path::Path};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    SharedStore,
    folder::{COPY_FILE, MAIN_FILE, SETTINGS_FILE},
    survey::Survey,
};
use crate::{
    app::{Msg, SettingForms},
    storage::{
        changes::{Changes, SettingChanges},
        forms::{StorableEntry, StoredEntry, StoredLog, StoredReplay, Subject},
        notes::NoteChanges,
    },
};

const PAGE: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
struct AnyEntry(Value);

impl StorableEntry for AnyEntry {
    fn to_form(&self) -> Value {
        self.0.clone()
    }

    fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self)
    }

    fn subject(&self) -> Option<Subject> {
        None
    }

    fn reconcile(_: &[&Self], _: &[&Self]) -> Vec<Self> {
        Vec::new()
    }
}

/// Some of the replays share a page, and some fill several.
fn sitting(games: std::ops::Range<u64>) -> Changes<AnyEntry> {
    let entry = |game| StoredEntry::of(AnyEntry(json!({"game": game, "padding": "x".repeat(150)})));
    let replay = |game: u64| StoredReplay::new(game, StoredLog(vec![game as u8; [100, 900, 9000][game as usize % 3]]));
    Changes {
        settings: SettingChanges {
            chosen: [(format!("setting-{}", games.start), json!(games.end))].into(),
            ..Default::default()
        },
        notes: NoteChanges::writing([(format!("note-{}", games.start), "y".repeat(3000))].into()),
        entries: games.clone().map(entry).collect(),
        replays: games.filter(|game| game % 5 == 0).map(replay).collect(),
    }
}

fn open(folder: &Path) -> SharedStore<AnyEntry> {
    SharedStore::new(Ok(folder.into()), SettingForms::default())
}

/// All that a store holds, with the settings among the notes.
#[derive(PartialEq)]
struct Contents {
    entries: Vec<String>,
    replays: Vec<StoredReplay>,
    notes: BTreeMap<String, String>,
}

fn read_all(folder: &Path) -> (Contents, Survey) {
    let mut survey = Survey::begin(folder, None).unwrap();
    let replays = std::iter::from_fn(|| survey.next_replays().unwrap()).flatten().collect();
    (Contents { entries: survey.entries.clone(), replays, notes: survey.notes.clone() }, survey)
}

fn files_of(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect()
}

/// A folder in memory, where there is one, since the sweep would spend its time waiting for the disk.
fn folder_with(files: &BTreeMap<String, Vec<u8>>) -> TempDir {
    let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn used_store() -> BTreeMap<String, Vec<u8>> {
    let folder = folder_with(&BTreeMap::new());
    [0..40, 40..41, 41..100].into_iter().for_each(|games| open(folder.path()).save(sitting(games)).unwrap());
    files_of(folder.path())
}

fn damages(sound: &[u8], rng: &mut ChaCha8Rng) -> Vec<(String, Vec<u8>)> {
    let seeded = std::env::var("DAMAGED_BYTES").map_or(150, |count| count.parse().unwrap());
    let pages: Vec<usize> = (0..sound.len())
        .step_by(PAGE)
        .filter(|&start| sound[start..start + PAGE].iter().any(|&byte| byte != 0))
        .collect();
    // Half of the seeded bytes lie at the start of a page, where its structure is.
    let mut places: Vec<usize> = (0..if sound.starts_with(b"SQLite") { 110 } else { 320 }).collect();
    places.extend(
        (0..seeded).map(|count| pages[rng.random_range(0..pages.len())] + rng.random_range(0..[24, PAGE][count % 2])),
    );
    let mut damages = Vec::new();
    let mut add = |name: String, damage: &mut dyn FnMut(&mut Vec<u8>)| {
        let mut bytes = sound.to_vec();
        damage(&mut bytes);
        damages.push((name, bytes));
    };
    for place in places {
        let mask = if rng.random() { 1 << rng.random_range(0..8) } else { rng.random_range(1..=255) };
        add(format!("byte {place} ^ {mask}"), &mut |bytes| bytes[place] ^= mask);
    }
    for &start in &pages {
        let other = pages[rng.random_range(0..pages.len())];
        add(format!("a cut in the page at {start}"), &mut |bytes| bytes.truncate(start + 2900));
        add(format!("zeros at {start}"), &mut |bytes| bytes[start..start + PAGE].fill(0));
        add(format!("noise at {start}"), &mut |bytes| rng.fill(&mut bytes[start..start + PAGE]));
        add(format!("page {other} at {start}"), &mut |bytes| bytes.copy_within(other..other + PAGE, start));
    }
    for length in [0, 1, 99, PAGE, sound.len() - PAGE, sound.len() - 1]
        .into_iter()
        .chain((0..6).map(|_| rng.random_range(0..sound.len())))
    {
        add(format!("a cut at {length}"), &mut |bytes| bytes.truncate(length));
    }
    damages
}

#[test]
fn damage_to_any_one_file_costs_nothing() {
    let (sound, mut rng) = (used_store(), ChaCha8Rng::seed_from_u64(22));
    let reference = folder_with(&sound);
    let at_start = open(reference.path()).load().unwrap();
    open(reference.path()).save(sitting(100..110)).unwrap();
    let (afterwards, _) = read_all(reference.path());

    for name in [MAIN_FILE, COPY_FILE, SETTINGS_FILE] {
        let (damages, mut told) = (damages(&sound[name], &mut rng), 0);
        for (damage, bytes) in &damages {
            let folder = folder_with(&sound);
            fs::write(folder.path().join(name), bytes).unwrap();
            let mut store = open(folder.path());
            let found = store.load().unwrap_or_else(|cause| panic!("{name}, {damage}: {cause:?}"));
            assert!(
                found.entries == at_start.entries
                    && found.settings == at_start.settings
                    && found.notes == at_start.notes,
                "{name}, {damage}"
            );
            if !store.notices.is_empty() {
                let said = format!("{:?}", store.notices);
                assert!(
                    said.contains(name) && said.contains(&format!("{:?}", Msg::StoreNothingLost)),
                    "{name}, {damage}: {said}"
                );
                assert!(
                    fs::read(folder.path().join(format!("damaged-1-{name}"))).ok().as_ref() == Some(bytes),
                    "{name}, {damage}"
                );
                told += 1;
            }
            store.save(sitting(100..110)).unwrap_or_else(|cause| panic!("{name}, {damage}: {cause:?}"));
            assert!(read_all(folder.path()).0 == afterwards, "{name}, {damage}");
        }
        println!("{name}: {} kinds of damage, of which {told} showed at the start", damages.len());
        assert!(told > damages.len() / 10, "{name}: {told}");
    }
}

#[test]
fn damage_to_both_files_costs_only_the_rows_that_lay_there_in_both_and_says_so() {
    let mut files = used_store();
    let (whole, _) = read_all(folder_with(&files).path());
    for name in [MAIN_FILE, COPY_FILE] {
        let bytes = files.get_mut(name).unwrap();
        // Each file also loses an entry that the other still has.
        for marker in
            [&b"\"game\":17,"[..], if name == MAIN_FILE { b"\"game\":3," } else { b"\"game\":77," }, &[35; 500]]
        {
            let places: Vec<usize> = (0..bytes.len()).filter(|&place| bytes[place..].starts_with(marker)).collect();
            places.into_iter().for_each(|place| bytes[place] ^= 1);
        }
    }
    let folder = folder_with(&files);
    let mut store = open(folder.path());
    store.load().unwrap();
    let said = Msg::StoreLost.phrase().text("entries", 1).text("replays", 1);
    let said = Msg::StoreBothDamaged.phrase().text("games", 99).followed_by(said);
    assert!(format!("{:?}", store.notices).contains(&format!("{said:?}")), "{:?}", store.notices);

    let (left, survey) = read_all(folder.path());
    assert!(survey.damaged().is_none());
    assert!(left.entries.iter().eq(whole.entries.iter().filter(|entry| !entry.contains(":17,"))));
    assert!(left.replays.iter().eq(whole.replays.iter().filter(|replay| replay.game != 35)));
}

#[test]
fn a_missing_or_outdated_file_is_made_up_for_by_the_other() {
    let old = used_store();
    let folder = folder_with(&old);
    open(folder.path()).save(sitting(100..110)).unwrap();
    let (new, (whole, _)) = (files_of(folder.path()), read_all(folder.path()));
    for name in [MAIN_FILE, COPY_FILE] {
        for is_removed in [true, false] {
            let folder = folder_with(&new);
            let path = folder.path().join(name);
            if is_removed { fs::remove_file(path) } else { fs::write(path, &old[name]) }.unwrap();
            open(folder.path()).load().unwrap();
            // What has been made up for must be in both files.
            fs::remove_file(folder.path().join(if name == MAIN_FILE { COPY_FILE } else { MAIN_FILE })).unwrap();
            let (left, _) = read_all(folder.path());
            assert!(left.entries == whole.entries && left.replays == whole.replays, "{name}");
        }
    }
}
