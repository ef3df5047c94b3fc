// With any steady registers, on any type: C0 stays within R0, and HSYNC lasts R3l characters.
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
  logic [4:0] width_q;
  logic hsync;

  crtc_horizontal u_horizontal (
    .clk_i, .rst_ni(rst_n), .type_i(crtc_type), .char_en_i, .r0_i(r0), .r2_i(r2), .r3l_i(r3l), .c0_q_o(c0), .c0_d_o(),
    .line_end_o(), .in_hsync_q_o(), .in_hsync_d_o(), .was_in_hsync_q_o(), .hsync_o(hsync)
  );

  always_ff @(posedge clk_i) begin
    rst_n <= 1'b1;
    if (!rst_n) begin
      {crtc_type, r0, r2, r3l} <= {type_i, r0_i, r2_i, r3l_i};
      width_q <= 5'd0;
    end else begin
      if (char_en_i) width_q <= hsync ? width_q + 5'd1 : 5'd0;
      assert (c0 <= r0);
      if (hsync) assert (width_q < {r3l == 4'd0, r3l});
      if (!hsync && width_q != 5'd0) assert (width_q == {r3l == 4'd0, r3l});
    end
  end
endmodule
