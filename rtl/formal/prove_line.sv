// With any steady registers, on any type: C0 stays within R0, and HSYNC lasts R3l characters.
// Except on type 0, it lasts 16 more each time that C0=R2 as it would end.
module prove_line (
  input logic       clk_i,
  input logic       char_en_i,
  input logic [2:0] type_i,
  input logic [7:0] r0_i,
  input logic [7:0] r2_i,
  input logic [3:0] r3l_i
);
  logic rst_n = 1'b0;
  logic [2:0] crtc_type;
  logic [7:0] r0, r2, c0;
  logic [3:0] r3l;
  logic [3:0] width_q;  // modulo 16
  logic hsync, was_high_q, was_at_r2_q, at_r2;

  crtc_horizontal u_horizontal (
    .clk_i, .rst_ni(rst_n), .type_i(crtc_type), .char_en_i, .r0_i(r0), .r0_was_i(r0), .r1_i(8'd0), .r1_was_i(8'd0),
    .r2_i(r2), .r3l_i(r3l), .r3l_was_i(r3l), .wrote_r2_i(1'b0), .wrote_r3_i(1'b0), .late_i(1'b0), .c0_q_o(c0),
    .c0_d_o(), .line_end_o(), .end_put_off_o(), .at_r1_o(), .in_hsync_o(), .in_hsync_d_o(), .was_in_hsync_q_o(),
    .hsync_o(hsync), .hsync_now_o(), .dips_o()
  );

  // An ASIC's pin is a character behind.
  assign at_r2 = cpc_pkg::is_asic(crtc_type) ? was_at_r2_q : c0 == r2;

  always_ff @(posedge clk_i) begin
    rst_n <= 1'b1;
    if (!rst_n) begin
      {crtc_type, r0, r2, r3l} <= {type_i, r0_i, r2_i, r3l_i};
      {width_q, was_high_q, was_at_r2_q} <= '0;
    end else begin
      if (char_en_i) {width_q, was_high_q, was_at_r2_q} <= {hsync ? width_q + 4'd1 : 4'd0, hsync, c0 == r2};
      assert (c0 <= r0);
      if (was_high_q) assert (hsync == (width_q != r3l || (at_r2 && crtc_type != 3'd0)));
      if (!was_high_q && hsync) assert (at_r2);
    end
  end
endmodule
