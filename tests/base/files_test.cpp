#include "base/files.hpp"

#include <catch2/catch.hpp>

#include "base/text.hpp"
#include "support/open_stream.hpp"
#include "support/test_files.hpp"

using namespace tribeam;
namespace fs = std::filesystem;

TEST_CASE("Writing replaces a file whole, through a symbolic link, and leaves nothing else") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("file", "an older and longer text");
    fs::create_symlink(file, folder / "link");
    write_file(folder / "link", "new");
    CHECK(read_file(file, 100) == Bytes{'n', 'e', 'w'});
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(same_file(folder / "link", folder / "./file"));
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 2);
}

TEST_CASE("A link to a file that is not there yet stays a link, and a loop of links is refused") {
    const test::ScratchFolder folder;
    fs::create_symlink("file", folder / "link");
    write_file(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(text_of(read_file(folder / "file", 100)) == "new");

    fs::create_symlink("loop", folder / "loop");
    CHECK_THROWS_WITH(write_file(folder / "loop", "new"), Catch::Contains("symbolic links"));
}

TEST_CASE("A replaced file keeps its mode, and a read-only one is not replaced") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("file", "old");
    for (const int mode : {0600, 0664, 0755}) {
        fs::permissions(file, static_cast<fs::perms>(mode));
        write_file(file, "new");
        CHECK(static_cast<int>(fs::status(file).permissions()) == mode);
    }
    fs::permissions(file, static_cast<fs::perms>(0444));
    CHECK_THROWS_WITH(check_writable(file), file.string() + ": cannot write: it is read-only");
    CHECK_THROWS(write_file(file, "newer"));
    CHECK(text_of(read_file(file, 100)) == "new");
}

TEST_CASE("An output may not be any file that has been read, under any name") {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("file", "text");
    fs::create_directory_symlink(".", folder / "here");
    CHECK_NOTHROW(check_spares(file));
    read_file(folder / "here/file", 100);
    CHECK_THROWS_WITH(check_spares(file), file.string() + ": the output would replace an input");
}

TEST_CASE("Outputs to an open stream follow each other, even if their writer goes back") {
    const test::ScratchFolder folder;
    const bool appends = GENERATE(false, true);
    const fs::path log = folder.write("log", appends ? "earlier " : "");
    const test::OpenStream stream{log, O_WRONLY | (appends ? O_APPEND : 0), folder / "link"};
    check_writable(folder / "link");
    write_file(folder / "link", "one ");
    DraftFile draft{folder / "link", DraftFile::Writer::goes_back};
    draft.append("..o");
    draft.replace_start(text_bytes("tw"));
    draft.commit();
    CHECK(text_of(read_file(log, 100)) == (appends ? "earlier one two" : "one two"));
    CHECK(fs::is_symlink(folder / "link"));
}

TEST_CASE("A stream that is closed, or open only for reading, is refused before the run") {
    const test::ScratchFolder folder;
    const fs::path input = folder.write("input", "text");
    {
        const test::OpenStream stream{input, O_RDONLY, folder / "link"};
        CHECK_THROWS_WITH(check_writable(folder / "link"), Catch::Contains("Bad file descriptor"));
    }
    CHECK_THROWS_WITH(check_writable(folder / "link"), Catch::Contains("Bad file descriptor"));
    CHECK(text_of(read_file(input, 100)) == "text");
}

TEST_CASE("A full disc is reported with the file's name") {
    const test::ScratchFolder folder;
    const test::OpenStream stream{"/dev/full", O_WRONLY, folder / "out"};
    CHECK_THROWS_WITH(write_file(folder / "out", "text"),
                      (folder / "out").string() + ": cannot write: No space left on device");
}

TEST_CASE("Reading refuses a folder, and an endless file as soon as it passes the limit") {
    CHECK_THROWS_WITH(read_file("/", 100), "/: cannot read: Is a directory");
    CHECK_THROWS_WITH(read_file("/dev/zero", 2048), "/dev/zero: larger than the limit of 2 KB");
}
