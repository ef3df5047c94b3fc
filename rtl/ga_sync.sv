// Shapes the CRTC's syncs into the monitor's composite sync, and blanks the picture around them.
module ga_sync (
  input  logic clk_i,
  input  logic rst_ni,
  input  logic asic_i,
  input  logic char_end_i,   // this clock covers tick 15
  input  logic hsync_i,
  input  logic vsync_i,
  output logic hsync_end_o,  // HSYNC has just fallen
  output logic resync_o,     // and that is the second time since VSYNC rose
  output logic pulse_end_o,  // the horizontal pulse has just ended, be it of no length
  output logic blank_o,
  output logic sync_no
);
  localparam logic [4:0] BlankLines = 5'd26;

  logic hsync_q, vsync_q;
  logic [2:0] characters_d, characters_q;  // falls of CCLK in this HSYNC; stops at 6
  logic [4:0] lines_d, lines_q;            // HSYNC ends since VSYNC rose; stops at BlankLines
  logic pulse_due_q;
  logic h_pulse, v_pulse;

  assign hsync_end_o = hsync_q && !hsync_i;
  assign resync_o    = hsync_end_o && lines_q == 5'd1;

  always_comb begin
    characters_d = characters_q;
    if (!hsync_i) characters_d = 3'd0;
    else if (char_end_i && characters_q != 3'd6) characters_d = characters_q + 3'd1;

    lines_d = lines_q;
    if (vsync_i && !vsync_q) lines_d = 5'd0;
    else if (hsync_end_o && lines_q != BlankLines) lines_d = lines_q + 5'd1;
  end

  assign h_pulse     = hsync_i && characters_q >= 3'd2 && characters_q != 3'd6;
  assign v_pulse     = lines_d >= 5'd2 && lines_d < 5'd6 && (vsync_i || !asic_i);
  assign pulse_end_o = pulse_due_q && !h_pulse;
  assign blank_o     = hsync_i || lines_d != BlankLines;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      hsync_q      <= 1'b0;
      vsync_q      <= 1'b0;
      characters_q <= 3'd0;
      lines_q      <= BlankLines;
      pulse_due_q  <= 1'b0;
      sync_no      <= 1'b1;
    end else begin
      hsync_q      <= hsync_i;
      vsync_q      <= vsync_i;
      characters_q <= characters_d;
      lines_q      <= lines_d;
      pulse_due_q  <= h_pulse || characters_d == 3'd2;
      sync_no      <= h_pulse == v_pulse;
    end
  end
endmodule
