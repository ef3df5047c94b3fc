#include "board/small_program.hpp"
#include "debug/profile_files.hpp"

namespace tribeam::test {
namespace {

// call outer; call outer; halt. outer: call inner; ret. inner: push bc; pop bc; ret.
const Code nested = Code{}
                        .with_word(0xcd, 0x8007)
                        .with_word(0xcd, 0x8007)
                        .halt()
                        .with_word(0xcd, 0x800b)
                        .bytes({0xc9, 0xc5, 0xc1, 0xc9});

Profile profile_of(const Code& code, const Symbols& labels) {
    const SymbolTable symbols{labels};
    Machine machine{running(code), either_engine()};
    Profiler profiler{machine, symbols};
    run_fields(machine, 1);
    return profiler.finish();
}

std::string table_of(const Code& code, const Symbols& labels) {
    return profile_table(profile_of(code, labels));
}

TEST_CASE("The profile gives own, inclusive and waiting time, and calls") {
    // In T-states, CALL is 17 of 20, RET 10 of 12, PUSH 11 of 16 and POP 10 of 12.
    const std::string table = table_of(nested, {{"main", 0x8000}, {"outer", 0x8007}, {"inner", 0x800b}});
    CHECK_THAT(table, Catch::Matches("[^]*\n +19932 +99.8 +19968 .* 0  main\n"
                                     " +20 +0.1 +20 +4.50 +2  inner\n"
                                     " +16 +0.1 +36 +2.50 +2  outer\n"
                                     " +19968 +100.0 +19968 .* 4  total\n"));
}

TEST_CASE("A callgrind file has the total, and each call's inclusive cost") {
    const std::string file =
        callgrind_file(profile_of(nested, {{"main", 0x8000}, {"outer", 0x8007}, {"inner", 0x800b}}), "demo");
    CHECK(file.find("\nsummary: 19968 ") != std::string::npos);
    CHECK(file.find("fn=outer\n0 16 10\nfn=main\ncfn=outer\ncalls=2 0\n0 36 28\n") != std::string::npos);
}

TEST_CASE("Without symbols, routines are the addresses called") {
    CHECK_THAT(table_of(nested, {}), Catch::Matches("[^]*\n +16 +0.1 +36 .* 2  &8007\n[^]*"));
}

TEST_CASE("Calls that never return do not pile up") {
    // loop: call next; next: pop hl; jr loop
    const std::string table = table_of(Code{}.with_word(0xcd, 0x8003).bytes({0xe1, 0x18, 0xfa}),
                                       {{"loop", 0x8000}, {"next", 0x8003}});
    CHECK_THAT(table, Catch::Matches("[^]* 1815  next\n[^]* 19968 +100.0 [^]*"));
}

}  // namespace
}  // namespace tribeam::test
