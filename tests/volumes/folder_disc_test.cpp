#include "resident/folder_disc.hpp"

#include <catch2/catch.hpp>

#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

struct Caller {
    bool call(FolderDisc::Vector vector, const std::string& name = "") {
        Z80State cpu;
        cpu.pc = vector;
        cpu.b = name.size();
        cpu.set_hl(0x9000);
        cpu.set_de(0x100);
        memory.write_ram(0x9000, Bytes{name.begin(), name.end()});
        disc.serve(cpu, memory);
        return (cpu.f & 1) != 0;
    }

    bool save(const std::string& name) {
        return call(FolderDisc::open_to_write, name) && call(FolderDisc::write_all) &&
               call(FolderDisc::close_writing);
    }

    ScratchFolder outside;
    std::filesystem::path folder = (create_directory(outside / "disc"), outside / "disc");
    FolderDisc disc{folder, [](const std::string&) {}};
    Memory memory{{.ram = Bytes(0x10000)}, {}, 0x8d};
};

TEST_CASE_METHOD(Caller, "No name or link leads out of the folder") {
    const std::filesystem::path secret = outside.write("X.SCR", "kept");
    create_symlink(secret, folder / "LINK.SCR");
    create_symlink(outside / "NEW.SCR", folder / "DANGLING.SCR");
    for (const std::string& name :
         {std::string{"../X.SCR"}, secret.string(), std::string{".."}, std::string{}, std::string{"LINK.SCR"},
          std::string{"DANGLING.SCR"}, std::string{"A\0B", 3}}) {
        CAPTURE(name);
        CHECK_FALSE(call(FolderDisc::open_to_read, name));
        CHECK_FALSE(save(name));
    }
    CHECK(file_size(secret) == 4);
    CHECK_FALSE(exists(outside / "NEW.SCR"));
}

TEST_CASE_METHOD(Caller, "A file is found and replaced in any letter case") {
    write_file(folder / "pic.Scr", "old");
    CHECK(call(FolderDisc::open_to_read, "PIC.SCR"));
    CHECK(save("PIC     .scr"));
    CHECK(file_size(folder / "pic.Scr") == 128 + 0x100);
    CHECK_FALSE(exists(folder / "PIC.SCR"));
}

}  // namespace
}  // namespace tribeam::test
