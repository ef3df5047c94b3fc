// The character counter C0, and HSYNC.
module crtc_horizontal (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [7:0] r0_i,
  input  logic [7:0] r2_i,
  input  logic [3:0] r3l_i,
  output logic [7:0] c0_q_o,
  output logic [7:0] c0_d_o,
  output logic       line_end_o,
  output logic       in_hsync_q_o,
  output logic       in_hsync_d_o,
  output logic       was_in_hsync_q_o,
  output logic       hsync_o
);
  logic [7:0] c0_q;
  logic [3:0] c3l_d, c3l_q;
  logic in_hsync_q, was_in_hsync_q, hsync_q;
  logic can_start, cut_short;

  // Equality: lowering R0 below the count makes it overflow first.
  assign line_end_o = c0_q == r0_i;
  assign c0_d_o     = line_end_o ? 8'd0 : c0_q + 8'd1;

  // A width of 0 means no HSYNC on types 0 and 1, and 16 characters on the others.
  assign can_start    = r3l_i != 4'd0 || (type_i != cpc_pkg::Hd6845s && type_i != cpc_pkg::Um6845r);
  assign cut_short    = r3l_i == 4'd0 && type_i == cpc_pkg::Um6845r;
  assign c3l_d        = in_hsync_q ? c3l_q + 4'd1 : 4'd0;
  assign in_hsync_d_o = in_hsync_q ? c3l_d != r3l_i && !cut_short : c0_d_o == r2_i && can_start;

  assign c0_q_o           = c0_q;
  assign in_hsync_q_o     = in_hsync_q;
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
      was_in_hsync_q <= in_hsync_q;
      hsync_q        <= cpc_pkg::is_asic(type_i) ? in_hsync_q : in_hsync_d_o;
    end
  end
endmodule
