// Decides whether a line is the last of the frame's rows. Types 1, 3 and 4 look as the line ends. Types 0
// and 2 latch the answer near its start, and later writes to R4 and R9 cannot take it back.
module crtc_last_line (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic       write_r4_r9_i,
  input  logic       r5_zero_i,
  input  logic [7:0] c0_q_i,
  input  logic       line_end_i,
  input  logic       frame_end_i,
  input  logic       in_hsync_q_i,
  input  logic       in_hsync_d_i,
  input  logic       match_q_i,       // C4=R4 and C9=R9
  input  logic       match_d_i,
  output logic       rows_end_o,
  output logic       rows_end_d_o,    // type 2's answer in the next character
  output logic       adjust_wanted_o
);
  logic latch, latch_q, armed, armed_q;
  logic matched_in_hsync_d, matched_in_hsync_q, first_line_lock_q;
  logic type0, type2, hsync_end;

  assign type0     = type_i == cpc_pkg::Hd6845s;
  assign type2     = type_i == cpc_pkg::Mc6845;
  assign hsync_end = in_hsync_q_i && !in_hsync_d_i;

  // The latches as this character leaves them.
  always_comb begin
    latch = latch_q;
    armed = armed_q;
    if (type0) begin
      // Every last line arms an adjust, and only C0=2 can call it off.
      if (c0_q_i <= 8'd1) latch = match_q_i;
      if (c0_q_i == 8'd0) armed = match_q_i;
      if (c0_q_i == 8'd1) armed = armed_q || match_q_i;
      if (c0_q_i == 8'd2) armed = armed_q && !(latch_q && r5_zero_i);
    end else if (type2 && write_r4_r9_i) begin
      // The test at C0=0 still sees a write made in that character. A later one can only set the latch.
      if (c0_q_i == 8'd0) latch = match_q_i && !in_hsync_q_i && !matched_in_hsync_q;
      if (match_q_i && !in_hsync_q_i && !first_line_lock_q) latch = 1'b1;
    end
  end

  assign matched_in_hsync_d = hsync_end ? match_q_i : matched_in_hsync_q;
  assign rows_end_d_o       = type2 && line_end_i ? match_d_i && !in_hsync_d_i && !matched_in_hsync_d : latch;
  assign rows_end_o         = type0 ? latch || armed : type2 ? latch : match_q_i;
  assign adjust_wanted_o    = type0 ? armed : !r5_zero_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      latch_q            <= 1'b0;
      armed_q            <= 1'b0;
      matched_in_hsync_q <= 1'b0;
      first_line_lock_q  <= 1'b0;
    end else if (char_en_i) begin
      latch_q            <= rows_end_d_o;
      armed_q            <= armed;
      matched_in_hsync_q <= matched_in_hsync_d;
      first_line_lock_q  <= (line_end_i ? frame_end_i : first_line_lock_q) && !(hsync_end && !match_q_i);
    end else if (type2) begin
      latch_q <= latch;
    end
  end
endmodule
