// Shapes the CRTC's syncs into the monitor's composite sync, and blanks the picture around them (16.2.3).
module ga_sync #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  input  logic                      asic_i,
  input  logic                      char_end_i,   // this clock covers tick 15
  input  logic [PixelsPerClock-1:0] hsync_i,
  input  logic [PixelsPerClock-1:0] vsync_i,
  output logic [PixelsPerClock-1:0] hsync_end_o,  // HSYNC has just fallen
  output logic [PixelsPerClock-1:0] resync_o,     // and that is the second time since VSYNC rose
  output logic                      pulse_end_o,  // the horizontal pulse ends in this clock, be it of no length
  output logic [PixelsPerClock-1:0] h_pulse_o,
  output logic [PixelsPerClock-1:0] blank_o,
  output logic [PixelsPerClock-1:0] sync_no
);
  localparam int Last = PixelsPerClock - 1;
  localparam logic [4:0] BlankLines = 5'd26;

  logic hsync_q, vsync_q;
  logic [2:0] characters_d, characters_q;  // falls of CCLK in this HSYNC; stops at 6
  logic [4:0] lines_d, lines_q;            // HSYNC ends since VSYNC rose; stops at BlankLines
  logic pulse_due_q;

  // Each lane's level a tick ago.
  logic [Last:0] hsync_before, vsync_before, vsync_start;
  assign hsync_before = PixelsPerClock'({hsync_i, hsync_q});
  assign vsync_before = PixelsPerClock'({vsync_i, vsync_q});
  assign hsync_end_o  = hsync_before & ~hsync_i;
  assign vsync_start  = vsync_i & ~vsync_before;

  always_comb begin
    characters_d = 3'd0;
    h_pulse_o    = '0;
    if (hsync_i != '0) begin
      if (&hsync_i) characters_d = characters_q;
      if (char_end_i && hsync_i[Last] && characters_d != 3'd6) characters_d = characters_d + 3'd1;
      // The carry picks out the lanes before HSYNC's first low one.
      if (characters_q >= 3'd2 && characters_q != 3'd6) h_pulse_o = hsync_i & ~(hsync_i + 1'b1);
    end
  end

  assign pulse_end_o = pulse_due_q && !h_pulse_o[Last];

  logic [Last:0] v_lines, v_pulse, v_blank;

  always_comb begin
    lines_d  = lines_q;
    resync_o = '0;
    v_lines  = {PixelsPerClock{lines_q >= 5'd2 && lines_q < 5'd6}};
    v_blank  = {PixelsPerClock{lines_q != BlankLines}};
    // Most clocks have no edge, and a simulator can skip the lanes.
    if ((hsync_end_o | vsync_start) != '0) begin
      for (int lane = 0; lane < PixelsPerClock; lane++) begin
        resync_o[lane] = hsync_end_o[lane] && lines_d == 5'd1;
        if (vsync_start[lane]) lines_d = 5'd0;
        else if (hsync_end_o[lane] && lines_d != BlankLines) lines_d = lines_d + 5'd1;
        v_lines[lane] = lines_d >= 5'd2 && lines_d < 5'd6;
        v_blank[lane] = lines_d != BlankLines;
      end
    end
  end

  assign v_pulse = asic_i ? v_lines & vsync_i : v_lines;  // 16.2.5
  assign blank_o = hsync_i | hsync_before | v_blank;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      hsync_q      <= 1'b0;
      vsync_q      <= 1'b0;
      characters_q <= 3'd0;
      lines_q      <= BlankLines;
      pulse_due_q  <= 1'b0;
      sync_no      <= '1;
    end else begin
      hsync_q      <= hsync_i[Last];
      vsync_q      <= vsync_i[Last];
      characters_q <= characters_d;
      lines_q      <= lines_d;
      pulse_due_q  <= h_pulse_o[Last] || characters_d == 3'd2;
      sync_no      <= h_pulse_o ~^ v_pulse;
    end
  end
endmodule
