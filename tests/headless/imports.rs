//! Imports between the game's folders run one way, as `docs/developers/architecture.md` says.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

const FOLDERS: [&str; 15] = [
    "app",
    "board",
    "locale",
    "theme",
    "drawing",
    "layout",
    "board_view",
    "hud",
    "ui",
    "input",
    "speech",
    "audio",
    "storage",
    "features",
    "platform",
];

/// The words that stand before `::` in the imports of the folder's files.
fn imported_modules(folder: &Path) -> BTreeSet<String> {
    let mut modules = BTreeSet::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            modules.extend(imported_modules(&path));
            continue;
        }
        for import in fs::read_to_string(path).unwrap().split("use crate::").skip(1) {
            let paths = import.split(';').next().unwrap().split([' ', '{', '\n']);
            modules.extend(paths.flat_map(|path| path.rsplit("::").skip(1)).map(str::to_owned));
        }
    }
    modules
}

#[test]
fn a_folder_imports_only_those_before_it() {
    assert!(imported_modules(Path::new("src/input")).contains("board"));
    for (place, folder) in FOLDERS.iter().enumerate() {
        let imported = imported_modules(&Path::new("src").join(folder));
        let later: Vec<_> = FOLDERS[place + 1..].iter().filter(|later| imported.contains(**later)).collect();
        assert!(later.is_empty(), "{folder} imports {later:?}");
    }
}

#[test]
fn features_use_each_other_in_no_circle() {
    let folders = fs::read_dir("src/features").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let mut left: BTreeMap<String, _> =
        folders.map(|path| (path.file_name().unwrap().to_str().unwrap().into(), imported_modules(&path))).collect();
    assert!(left["daily"].contains("modes"));
    while !left.is_empty() {
        let is_ready = |name: &&String| left[*name].iter().all(|used| used == *name || !left.contains_key(used));
        let ready = left.keys().find(is_ready).unwrap_or_else(|| panic!("a circle among {:?}", left.keys())).clone();
        left.remove(&ready);
    }
}
