-- An adapter: the ports of tribeam's crtc socket, round a CRTC that names its pins in its own way.
library ieee;
use ieee.std_logic_1164.all;

entity user_crtc is
  port (
    clk_i     : in  std_logic;
    rst_ni    : in  std_logic;
    char_en_i : in  std_logic;
    half_en_i : in  std_logic;  -- optional: this core uses it to change DE in mid-character
    cs_ni     : in  std_logic;
    e_i       : in  std_logic;
    rw_i      : in  std_logic;
    rs_i      : in  std_logic;
    data_i    : in  std_logic_vector(7 downto 0);
    data_o    : out std_logic_vector(7 downto 0);
    ma_o      : out std_logic_vector(13 downto 0);
    ra_o      : out std_logic_vector(4 downto 0);
    de_o      : out std_logic;
    hsync_o   : out std_logic;
    vsync_o   : out std_logic
  );
end entity;

architecture wiring of user_crtc is
begin
  chip : entity work.hd6845s
    port map (
      CLOCK => clk_i, CLKEN => char_en_i, CLKEN_H => half_en_i, nRESET => rst_ni,
      ENABLE => e_i, nCS => cs_ni, R_nW => rw_i, RS => rs_i, DI => data_i, DO => data_o,
      MA => ma_o, RA => ra_o, DE => de_o, HSYNC => hsync_o, VSYNC => vsync_o
    );
end architecture;
