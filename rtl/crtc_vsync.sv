// VSYNC: started by C4=R7, whether the count or a write makes that so, and timed by C3h.
module crtc_vsync (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [6:0] half_line_i,     // R0 / 2
  input  logic [7:0] r2_i,
  input  logic [3:0] r3h_i,
  input  logic [6:0] r7_i,
  input  logic       write_r7_i,
  input  logic       late_i,          // an even interlaced frame: start at the half line
  input  logic [7:0] c0_d_i,
  input  logic       line_end_i,
  input  logic [6:0] c4_q_i,
  input  logic [6:0] c4_d_i,
  input  logic [4:0] c9_d_i,
  input  logic       near_hsync_q_i,  // C0 is from R2 to R2 + R3l
  input  logic       near_hsync_d_i,
  output logic       last_line_o,
  output logic       vsync_o
);
  logic [3:0] c3h_q;
  logic active_q, lost_q, uncounted_q, matched_q, armed_q, waiting_q, vsync_q;

  logic type0, asic, can_be_lost, may_start;
  logic [3:0] lines;
  assign type0       = type_i == cpc_pkg::Hd6845s;
  assign asic        = cpc_pkg::is_asic(type_i);
  assign can_be_lost = type_i == cpc_pkg::Mc6845 && r2_i != 8'd0;
  assign may_start   = armed_q || !type0;
  assign lines       = type0 || asic ? r3h_i : 4'd0;  // 0 is 16

  // After a write to R7, which the ASICs do not act on before the next row.
  logic matched, written_start, active, lost, uncounted;
  logic [3:0] c3h;
  assign matched       = write_r7_i && !asic ? c4_q_i == r7_i : matched_q;
  assign written_start = matched && !matched_q && !active_q && may_start;
  assign active        = active_q || written_start;
  assign c3h           = written_start ? 4'd0 : c3h_q;
  assign lost          = written_start ? can_be_lost && near_hsync_q_i : lost_q;
  assign uncounted     = written_start ? type0 : uncounted_q;

  // After the step.
  logic counts, goes_on, due, waiting, half_line, starts, lost_d;
  assign counts    = line_end_i && !uncounted;
  assign goes_on   = active && !(counts && c3h + 4'd1 == lines);
  assign due       = line_end_i && c4_d_i == r7_i && (asic ? c9_d_i == 5'd0 : !matched) && !goes_on && may_start;
  assign waiting   = waiting_q || (due && late_i);
  assign half_line = c0_d_i == {1'b0, half_line_i};
  assign starts    = (due && !late_i) || (waiting && half_line && !goes_on);
  assign lost_d    = starts ? can_be_lost && near_hsync_d_i : lost;

  assign last_line_o = active_q && c3h_q + 4'd1 == lines;
  assign vsync_o     = vsync_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      c3h_q       <= 4'd0;
      active_q    <= 1'b0;
      lost_q      <= 1'b0;
      uncounted_q <= 1'b0;
      matched_q   <= 1'b0;
      armed_q     <= 1'b0;
      waiting_q   <= 1'b0;
      vsync_q     <= 1'b0;
    end else if (char_en_i) begin
      c3h_q       <= starts ? 4'd0 : c3h + {3'd0, active && counts};
      active_q    <= goes_on || starts;
      lost_q      <= lost_d;
      uncounted_q <= uncounted && !line_end_i;
      matched_q   <= line_end_i ? c4_d_i == r7_i : matched;
      armed_q     <= !line_end_i && (armed_q || c0_d_i == 8'd2);
      waiting_q   <= waiting && !half_line;
      vsync_q     <= (goes_on || starts) && !lost_d;
    end else begin
      c3h_q       <= c3h;
      active_q    <= active;
      lost_q      <= lost;
      uncounted_q <= uncounted;
      matched_q   <= matched;
    end
  end
endmodule
