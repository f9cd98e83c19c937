//! A file is replaced whole or not at all.

use std::{
    fs,
    io::{self, Write},
};

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    whole_file::write(&path, b"old").unwrap();
    let outcome = whole_file::write_with(&path, |file| -> io::Result<()> {
        file.write_all(b"half of the n")?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_file_stays_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    whole_file::write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_write_clears_what_a_kill_has_left_but_not_what_is_being_written() {
    let folder = tempfile::tempdir().unwrap();
    let [left_over, unrelated] = [".unfinished-aB3xYz", ".unfinished-novel.txt"].map(|name| folder.path().join(name));
    for path in [&left_over, &unrelated] {
        fs::write(path, "half").unwrap();
    }
    whole_file::write_with(&folder.path().join("slow"), |file| {
        file.write_all(b"slow")?;
        whole_file::write(&folder.path().join("quick"), b"quick")
    })
    .unwrap();
    assert!(!left_over.exists() && unrelated.exists());
    assert_eq!(fs::read(folder.path().join("slow")).unwrap(), b"slow");
}
