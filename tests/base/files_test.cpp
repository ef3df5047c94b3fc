#include "base/files.hpp"

#include <catch2/catch.hpp>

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

TEST_CASE("A full disc is reported with the file's name") {
    CHECK_THROWS_WITH(write_file("/dev/full", "text"), "/dev/full: cannot write: No space left on device");
}

TEST_CASE("Reading refuses a folder, and an endless file as soon as it passes the limit") {
    CHECK_THROWS_WITH(read_file("/", 100), "/: cannot read: Is a directory");
    CHECK_THROWS_WITH(read_file("/dev/zero", 2048), "/dev/zero: larger than the limit of 2 KB");
}
