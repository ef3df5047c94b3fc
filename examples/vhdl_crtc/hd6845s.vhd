-- An HD6845S, which is the CPC's CRTC type 0. It is written as a core for an FPGA would be.
--
-- Numbers such as 13.2.1 are sections of Longshot's CRTC Compendium, and the names are its names.
-- Rn is a register, and Cn is the counter that runs up to it.
-- A counter is only ever compared for equality, so one that misses its register runs on and wraps.
--
-- MA, RA and DE change with CLKEN. HSYNC and VSYNC change one clock later.
-- Left out: interlace, the cursor and the light pen.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity hd6845s is
  port (
    CLOCK   : in  std_logic;
    CLKEN   : in  std_logic;  -- for one clock, as a character ends
    CLKEN_H : in  std_logic;  -- for one clock, between a character's two bytes
    nRESET  : in  std_logic;
    ENABLE  : in  std_logic;  -- for one clock in each access
    nCS     : in  std_logic;
    R_nW    : in  std_logic;
    RS      : in  std_logic;  -- 0 for a register's number, 1 for its value
    DI      : in  std_logic_vector(7 downto 0);
    DO      : out std_logic_vector(7 downto 0);
    MA      : out std_logic_vector(13 downto 0);
    RA      : out std_logic_vector(4 downto 0);
    DE      : out std_logic;
    HSYNC   : out std_logic;
    VSYNC   : out std_logic
  );
end entity;

architecture rtl of hd6845s is
  -- The registers have no reset, as on the real chip.
  signal index      : unsigned(4 downto 0);
  signal r0, r1, r2 : unsigned(7 downto 0);   -- in a line: the last character, the border's first, HSYNC's first
  signal r3l, r3h   : unsigned(3 downto 0);   -- the characters of HSYNC, and the lines of VSYNC
  signal r4, r6, r7 : unsigned(6 downto 0);   -- in a frame: the last row, the border's first, VSYNC's first
  signal r5         : unsigned(4 downto 0);   -- the lines that follow the last row, called the adjust
  signal skew       : unsigned(1 downto 0);   -- from R8: the characters by which DE is delayed
  signal r9         : unsigned(4 downto 0);   -- a row's last line
  signal start      : unsigned(13 downto 0);  -- R12 and R13
  signal cursor     : unsigned(13 downto 0);  -- R14 and R15

  -- These are as the character began, before any write in it.
  signal r0_before   : unsigned(7 downto 0);
  signal r9_before   : unsigned(4 downto 0);
  signal skew_before : unsigned(1 downto 0);

  signal c0 : unsigned(7 downto 0);  -- the character of the line
  signal c9 : unsigned(4 downto 0);  -- the line of the row, or of the adjust
  signal c4 : unsigned(6 downto 0);  -- the row of the frame
  signal address, row_address : unsigned(13 downto 0);  -- MA and MA'

  signal first_clock, second_clock, second_byte : boolean;  -- of a character
  signal line_began : boolean;                              -- in a line's first clock
  signal on_first_line, at_r1, r1_met, r6_met, side_border, lower_border, in_lower_border : boolean;

  signal unskewed_de : std_logic;
  signal past_de     : std_logic_vector(1 to 4);  -- so many bytes ago

  signal c3l, c3h  : unsigned(3 downto 0);  -- the character of HSYNC, and the line of VSYNC
  signal c4_before : unsigned(6 downto 0);  -- a clock ago
  signal in_hsync, was_in_hsync, in_vsync, r7_met, passed_c0_2, line_is_uncounted : boolean;
begin
  registers : process (CLOCK)
    variable value : unsigned(7 downto 0);
  begin
    if rising_edge(CLOCK) then
      value := unsigned(DI);
      if ENABLE = '1' and nCS = '0' and R_nW = '0' then
        if RS = '0' then
          index <= value(4 downto 0);
        else
          case to_integer(index) is
            when 0      => r0 <= value;
            when 1      => r1 <= value;
            when 2      => r2 <= value;
            when 3      => r3h <= value(7 downto 4); r3l <= value(3 downto 0);
            when 4      => r4 <= value(6 downto 0);
            when 5      => r5 <= value(4 downto 0);
            when 6      => r6 <= value(6 downto 0);
            when 7      => r7 <= value(6 downto 0);
            when 8      => skew <= value(5 downto 4);
            when 9      => r9 <= value(4 downto 0);
            when 12     => start(13 downto 8) <= value(5 downto 0);
            when 13     => start(7 downto 0) <= value;
            when 14     => cursor(13 downto 8) <= value(5 downto 0);
            when 15     => cursor(7 downto 0) <= value;
            when others => null;
          end case;
        end if;
      end if;
      if CLKEN = '1' then
        r0_before   <= r0;
        r9_before   <= r9;
        skew_before <= skew;
      end if;
    end if;
  end process;

  -- 21.2, 21.3: type 0 has no status register.
  DO <= x"FF"                                        when nCS = '1' or R_nW = '0' or RS = '0' else
        "00" & std_logic_vector(start(13 downto 8))  when index = 12 else
        std_logic_vector(start(7 downto 0))          when index = 13 else
        "00" & std_logic_vector(cursor(13 downto 8)) when index = 14 else
        std_logic_vector(cursor(7 downto 0))         when index = 15 else
        x"00";

  -- An early write, such as OUTI's, comes in a character's first clock. Its value is there in the second.
  -- A late write, such as OUT (C),r's, comes after HSYNC and the border have acted on the old value.
  phases : process (CLOCK)
  begin
    if rising_edge(CLOCK) then
      first_clock  <= CLKEN = '1';
      second_clock <= first_clock;
      second_byte  <= CLKEN = '0' and (second_byte or CLKEN_H = '1');
      line_began   <= CLKEN = '1' and c0 = r0;
    end if;
  end process;

  counters : process (CLOCK)
    -- These four keep their values from clock to clock.
    variable last_line  : boolean;  -- the rows, or the adjust, end with this line
    variable adjust_due : boolean;  -- in the adjust, it marks a line that R5=0 did not ask for
    variable in_adjust  : boolean;
    variable frozen     : boolean;  -- by R0=0
    variable row_ends, c4_steps, goes_by_r9, frame_ends : boolean;
  begin
    if rising_edge(CLOCK) then
      row_ends   := c9 = r9;
      frame_ends := false;
      if CLKEN = '1' then
        -- 13.2.1: a line's fate is settled in its first three characters. A later write does not change it.
        if c0 <= 2 and not frozen then
          if in_adjust then
            last_line := c9 + 1 = r5;  -- 11.3.1
          elsif adjust_due and not last_line then
            null;  -- 10.3.1.2: nothing calls off an adjust that has outlived its last line.
          elsif c0 < 2 then
            last_line  := row_ends and c4 = r4;
            adjust_due := adjust_due or last_line;
          elsif r5 = 0 then
            adjust_due := false;
          end if;

          -- 13.2.6, 13.7.2: C4 alone sees the line end if R0 is 0, or is raised from 1 at the last moment.
          if row_ends and not in_adjust and ((c0 = 0 and r0 = 0) or (c0 = 1 and r0_before = 1 and r0 /= 1)) then
            c4 <= c4 + 1;
            in_adjust  := adjust_due;
            adjust_due := false;
            last_line  := false;
          end if;
        end if;

        -- 13.2.4: a line of one character is not counted.
        frozen := c0 = 0 and r0 = 0;
        if c0 = r0 and not frozen then
          c9 <= c9 + 1;
          if in_adjust then
            frame_ends := last_line or adjust_due or c9 + 1 = r5;
          elsif last_line and not adjust_due then
            frame_ends := true;  -- 12.2
          else
            -- 10.3.1.2: R9 moved off C9 in this character is too late for C4, and in time for C9.
            c4_steps := row_ends or c9 = r9_before;
            -- 11.2.2: C9 goes by R9 until C4 has left R4, and then by R5.
            goes_by_r9 := not adjust_due or c4 = r4;
            in_adjust  := adjust_due and (c4_steps or not goes_by_r9);
            last_line  := false;
            if goes_by_r9 and c4_steps then
              c4 <= c4 + 1;
            end if;
            if goes_by_r9 and row_ends then
              c9 <= (others => '0');
              -- 13.2.5: a line too short to call off the adjust gains one line of it.
              adjust_due := in_adjust and c0 = 1 and r5 = 0;
            elsif in_adjust then
              adjust_due := false;
              frame_ends := c9 + 1 = r5;
            end if;
          end if;
        end if;
      end if;

      -- 17.5, 17.4.2: an early write can take back a match with R1, and a late one cannot.
      r1_met <= at_r1 and not first_clock and CLKEN = '0';
      r6_met <= r6_met or c4 = r6;
      lower_border <= in_lower_border;
      if CLKEN = '1' then
        c0      <= c0 + 1;
        address <= address + 1;
        if at_r1 then
          side_border <= true;
          -- 18.3.2: on a frame's first line, R6 has no lasting effect until now.
          if r6_met and on_first_line then
            lower_border <= true;
          end if;
          -- 17.1: the next row starts where this one's display ends.
          if row_ends then
            row_address <= address;
          end if;
        end if;
        if c0 = r0 then
          c0          <= (others => '0');
          address     <= address when at_r1 and row_ends else row_address;
          side_border <= false;
        end if;
      end if;

      if frame_ends or nRESET = '0' then
        c0           <= (others => '0');
        c4           <= (others => '0');
        c9           <= (others => '0');
        address      <= start;  -- 20.3
        row_address  <= start;
        r6_met       <= false;
        lower_border <= false;
        last_line    := false;
        adjust_due   := false;
        in_adjust    := false;
      end if;
    end if;
  end process;

  MA <= std_logic_vector(address);
  RA <= std_logic_vector(c9);

  on_first_line   <= c4 = 0 and c9 = 0;
  at_r1           <= c0 = r1 or r1_met;
  in_lower_border <= lower_border or (c4 = r6 and not on_first_line);  -- 18.1

  -- 17.6.2, 18.3.2: the border takes half of a line's last character, and with R6=0 half of each in the first line.
  unskewed_de <= '0' when side_border or at_r1 or in_lower_border else
                 '0' when second_byte and (c0 = r0 or (r6 = 0 and on_first_line)) else
                 '1';

  delay : process (CLOCK)
  begin
    if rising_edge(CLOCK) then
      if CLKEN = '1' or CLKEN_H = '1' then
        past_de <= unskewed_de & past_de(1 to 3);
        -- 19.2.4: once it is delayed, the border takes the whole of a line's last character.
        if c0 = r0 then
          past_de(1) <= '0';
        end if;
      end if;
    end if;
  end process;

  -- 19.2.5: a shorter delay acts in its write's own character, and a longer one from the next.
  DE <= '0'         when skew = 3 else
        unskewed_de when skew = 0 or skew_before = 0 else
        past_de(2)  when skew = 1 or skew_before = 1 else
        past_de(4);

  horizontal_sync : process (CLOCK)
    variable is_running : boolean;
  begin
    if rising_edge(CLOCK) then
      -- 14.4.4, 14.6.1: an early write decides the character afresh. A late R2 cannot take back what has begun.
      is_running := was_in_hsync when first_clock or second_clock else in_hsync;
      -- 14.5: R3l=0 starts none. 15.3.1: nor does C0=R2 just as one ends.
      in_hsync <= (is_running or (c0 = r2 and r3l /= 0)) and c3l /= r3l;
      if CLKEN = '1' then
        was_in_hsync <= in_hsync;
        c3l          <= c3l + 1 when in_hsync else x"0";
      end if;
      if nRESET = '0' then
        in_hsync     <= false;
        was_in_hsync <= false;
      end if;
    end if;
  end process;

  HSYNC <= '1' when in_hsync else '0';

  vertical_sync : process (CLOCK)
    variable was_met, is_armed, starts : boolean;
  begin
    if rising_edge(CLOCK) then
      -- 16.3: only a new match with R7 counts. An old one is forgotten as C4 moves or a row starts.
      was_met   := r7_met and c4 = c4_before;
      r7_met    <= c4 = r7 or (was_met and not (line_began and c9 = 0));
      c4_before <= c4;

      -- 13.2.2: a match is lost unless its line has reached C0=2. At a line's start, the line before counts.
      is_armed    := passed_c0_2 or c0 = 2;
      passed_c0_2 <= is_armed and not line_began;

      starts := c4 = r7 and not was_met and is_armed and not in_vsync;
      if starts then
        in_vsync          <= true;
        c3h               <= x"0";
        line_is_uncounted <= not line_began;  -- 16.4.1.1
      elsif in_vsync and CLKEN = '1' and c0 = r0 and r0 /= 0 then  -- 16.4.1.2
        line_is_uncounted <= false;
        if not line_is_uncounted then
          c3h      <= c3h + 1;
          in_vsync <= c3h + 1 /= r3h;  -- 14.2: so R3h=0 gives 16 lines.
        end if;
      end if;

      -- 16.2.1: a VSYNC that a write starts waits for the next character.
      if first_clock then
        VSYNC <= '1' when in_vsync or starts else '0';
      end if;
      if nRESET = '0' then
        in_vsync <= false;
        VSYNC    <= '0';
      end if;
    end if;
  end process;
end architecture;
