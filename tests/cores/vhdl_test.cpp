// VHDL that GHDL 2.0 misprints as Verilog means here what it means in VHDL.

#include <random>

#include "core/core.hpp"
#include "cores/cores.hpp"

namespace tribeam::test {
namespace {

// It has the CRTC's ports. A clock with e_i takes an operand, and the strap chooses what data_o shows.
constexpr const char* awkward_vhdl = R"(library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
entity user_crtc is
  port (clk_i, rst_ni, char_en_i, cs_ni, rs_i, rw_i, e_i : in std_logic;
        crtc_type_i : in std_logic_vector(2 downto 0); data_i : in signed(7 downto 0);
        data_o : out signed(7 downto 0); ma_o : out signed(13 downto 0); ra_o : out signed(4 downto 0);
        de_o, hsync_o, vsync_o : out std_logic);
end;
architecture rtl of user_crtc is
  type bytes is array (0 to 7) of signed(7 downto 0);
  constant table : bytes := (x"01", x"22", x"43", x"64", x"85", x"a6", x"c7", x"e8");
  signal reg : bytes;
  signal do, input : signed(7 downto 0);
  signal wide : signed(39 downto 0);
begin
  process (clk_i) begin
    if rising_edge(clk_i) then
      if e_i = '1' then reg(to_integer(unsigned(crtc_type_i))) <= data_i; end if;
    end if;
  end process;
  do <= reg(0);
  input <= data_i;
  with crtc_type_i select data_o <=
    shift_right(do, to_integer(unsigned(input(2 downto 0)))) when "000",
    abs input when "001", do / input when "010", do mod input when "011", do rem input when "100",
    minimum(do, input) when "101", maximum(do, input) when "110",
    table(to_integer(unsigned(input(2 downto 0)))) when others;
  with rs_i select wide <= x"123456789a" when '1', x"fedcba9876" when others;
  ma_o <= wide(39 downto 26);
  with rs_i select ra_o <= input(4 downto 0) when '1', (others => '1') when others;
  with rs_i select de_o <= rw_i when '1', '1' when others;
  hsync_o <= '0';
  vsync_o <= '0';
end;
)";

TEST_CASE("Cases, wide constants, signed arithmetic and arrays come through GHDL whole") {
    const ScratchFolder folder;
    static_cast<void>(folder.write("a.vhd", awkward_vhdl));
    setenv("XDG_CACHE_HOME", TRIBEAM_TEST_CACHE, 1);
    Core core{folder.write("core.toml", "socket = 'crtc'\nfiles = ['a.vhd']")};
    const std::unique_ptr<CoreChip> chip{core.library(false).make()};
    using namespace ports;

    CHECK(ma.in(chip->settle(rs(1))) == 0x123456789a >> 26);
    const Pins others = chip->settle(rs(0));
    CHECK(ma.in(others) == 0xfedcba9876 >> 26);
    CHECK(ra.in(others) == 31);
    CHECK(de.in(others) == 1);

    std::mt19937 random{1};
    for (int trial = 0; trial < 2000; ++trial) {
        const int a = static_cast<int>(random() % 255) - 127;
        const int b = static_cast<int>(random() % 256) - 128;
        if (b == 0) continue;
        chip->clock(e(1) | data_in(a));
        // Another of the array's bytes, and then no clock at all, must leave the first alone.
        chip->clock(e(1) | crtc_type(5) | data_in(b));
        chip->settle(e(1) | data_in(b));
        const std::array expected{a >> (b & 7), std::abs(b),    a / b,          (a % b + b) % b,
                                  a % b,        std::min(a, b), std::max(a, b), 0x21 * (b & 7) + 1};
        for (std::size_t operation = 0; operation < expected.size(); ++operation) {
            CAPTURE(a, b, operation);
            REQUIRE(data_out.in(chip->settle(crtc_type(operation) | data_in(b))) ==
                    (expected[operation] & 0xffU));
        }
    }
}

TEST_CASE("VHDL can hold a Verilog module") {
    const CoreFolder folder{"crtc"};
    std::filesystem::copy(project_file("examples/vhdl_crtc/user_crtc.vhd"), folder.path());
    folder.change("core.toml", "user_crtc.sv", "user_crtc.vhd");
    folder.change("user_crtc.vhd", "is\nbegin\n  chip : entity work.hd6845s", R"(is
  component um6845r
    port (CLOCK, CLKEN, nRESET, ENABLE, nCS, R_nW, RS : in std_logic; DI : in std_logic_vector(7 downto 0);
          DO : out std_logic_vector(7 downto 0); MA : out std_logic_vector(13 downto 0);
          RA : out std_logic_vector(4 downto 0); DE, HSYNC, VSYNC : out std_logic);
  end component;
begin
  chip : um6845r)");
    folder.change("user_crtc.vhd", "CLKEN_H => half_en_i, ", "");
    succeed(folder, run_of("raster_bars", 1) + with_core);
}

}  // namespace
}  // namespace tribeam::test
