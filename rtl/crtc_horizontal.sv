// The character counter C0, what it meets, and HSYNC.
module crtc_horizontal (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [7:0] r0_i,
  input  logic [7:0] r0_was_i,
  input  logic [7:0] r1_i,
  input  logic [7:0] r1_was_i,
  input  logic [7:0] r2_i,
  input  logic [3:0] r3l_i,
  input  logic [3:0] r3l_was_i,
  input  logic       wrote_r2_i,
  input  logic       wrote_r3_i,
  input  logic       late_i,
  output logic [7:0] c0_q_o,
  output logic [7:0] c0_d_o,
  output logic       line_end_o,
  output logic       end_put_off_o,  // the line would have ended here, but for a write to R0
  output logic       at_r1_o,
  output logic       in_hsync_o,
  output logic       in_hsync_d_o,
  output logic       was_in_hsync_q_o,
  output logic       hsync_o,
  output logic       hsync_now_o,
  output logic       dips_o
);
  logic [7:0] c0_q;
  logic [3:0] c3l_d, c3l_q;
  logic in_hsync_q, was_in_hsync_q, hsync_q;

  logic type0, type1, asic;
  assign type0 = type_i == cpc_pkg::Hd6845s;
  assign type1 = type_i == cpc_pkg::Um6845r;
  assign asic  = cpc_pkg::is_asic(type_i);

  // Equality: lowering R0 below the count makes it overflow first.
  assign line_end_o    = c0_q == r0_i;
  assign end_put_off_o = c0_q == r0_was_i && !line_end_o;
  assign c0_d_o        = line_end_o ? 8'd0 : c0_q + 8'd1;

  // An ASIC has compared R1 before any write lands (17.5.2). Only type 1 lets a late one undo a match (17.4.3).
  assign at_r1_o = asic ? c0_q == r1_was_i : c0_q == r1_i || (late_i && !type1 && c0_q == r1_was_i);

  // Whether a character is in HSYNC, given that the one before it was or was not.
  function automatic logic is_in_hsync(input logic running, input logic [3:0] c3l, input logic at_r2);
    // A width of 0 is no HSYNC on types 0 and 1, and stops type 1's at once (14.1, 14.4.2).
    if (r3l_i == 4'd0 && (type1 || (type0 && !running))) is_in_hsync = 1'b0;
    else if (!running) is_in_hsync = at_r2;
    // C0=R2 just as it would end keeps it going, and C3l with it. Type 0 rests a character first (15.3).
    else is_in_hsync = c3l != r3l_i || (at_r2 && !type0);
  endfunction

  // A write has the character judged again (14.4, 14.6).
  always_comb begin
    in_hsync_o = in_hsync_q;
    if (wrote_r2_i || wrote_r3_i) begin
      in_hsync_o = is_in_hsync(was_in_hsync_q, c3l_q, c0_q == r2_i);
      // Once HSYNC has acted, R2 cannot take back its start. Only a new start can undo its end (15.3.3).
      if (late_i && in_hsync_q) in_hsync_o = in_hsync_o || wrote_r2_i;
      else if (late_i) in_hsync_o = in_hsync_o && is_in_hsync(1'b0, 4'd0, c0_q == r2_i);
    end
  end

  assign c3l_d        = in_hsync_o ? c3l_q + 4'd1 : 4'd0;
  assign in_hsync_d_o = is_in_hsync(in_hsync_o, c3l_d, c0_d_o == r2_i);

  // Type 1 is quick enough to drop its pin between two HSYNCs that join (15.3.4).
  assign dips_o = type1 && was_in_hsync_q && c3l_q == (late_i ? r3l_was_i : r3l_i);

  // An ASIC's pin is a character behind (15.1).
  assign hsync_now_o = asic ? hsync_q : in_hsync_o;

  assign c0_q_o           = c0_q;
  assign was_in_hsync_q_o = was_in_hsync_q;
  assign hsync_o          = hsync_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      c0_q           <= 8'd0;
      c3l_q          <= 4'd0;
      in_hsync_q     <= 1'b0;
      was_in_hsync_q <= 1'b0;
      hsync_q        <= 1'b0;
    end else if (char_en_i) begin
      c0_q           <= c0_d_o;
      c3l_q          <= c3l_d;
      in_hsync_q     <= in_hsync_d_o;
      was_in_hsync_q <= in_hsync_o;
      hsync_q        <= asic ? in_hsync_o : in_hsync_d_o;
    end else begin
      hsync_q <= hsync_now_o;
    end
  end
endmodule
