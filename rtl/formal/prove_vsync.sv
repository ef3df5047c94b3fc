// With a steady R3h and R7, and any C4 in each line, a VSYNC lasts 16 lines on types 1 and 2, or R3h on the rest.
module prove_vsync (
  input logic       clk_i,
  input logic [2:0] type_i,
  input logic [3:0] r3h_i,
  input logic [6:0] r7_i,
  input logic [7:0] c0_i,
  input logic       line_end_i,
  input logic [6:0] c4_i,
  input logic [4:0] c9_i
);
  logic rst_n = 1'b0;
  logic [2:0] crtc_type;
  logic [3:0] r3h;
  logic [6:0] r7, c4_q;
  logic [4:0] lines_q, width;
  logic vsync, count_at_r3h, ended_q;

  crtc_vsync u_vsync (
    .clk_i, .rst_ni(rst_n), .type_i(crtc_type), .char_en_i(1'b1), .half_line_i(7'd0), .r3h_i(r3h), .r7_i(r7),
    .wrote_r7_i(1'b0), .interlace_i(2'd0), .odd_r9_i(1'b0), .parity_i(1'b0), .parity_d_i(1'b0), .c0_q_i(8'd0),
    .c0_d_i(line_end_i ? 8'd0 : c0_i), .line_end_i, .freezes_i(1'b0),
    .c4_q_i(c4_q), .c4_d_i(line_end_i ? c4_i : c4_q), .c9_d_i(c9_i),
    .in_adjust_d_i(1'b0), .was_in_hsync_q_i(1'b0), .in_hsync_i(1'b0), .in_hsync_d_i(1'b0),
    .count_at_r3h_o(count_at_r3h), .vsync_o(vsync), .vsync_now_o()
  );

  assign width = crtc_type == 3'd1 || crtc_type == 3'd2 || r3h == 4'd0 ? 5'd16 : {1'b0, r3h};

  always_ff @(posedge clk_i) begin
    rst_n <= 1'b1;
    if (!rst_n) begin
      {crtc_type, r3h, r7, c4_q} <= {type_i, r3h_i, r7_i, ~r7_i};
      {lines_q, ended_q} <= '0;
    end else if (crtc_type <= 3'd4) begin
      if (line_end_i) c4_q <= c4_i;
      // Another may start as one ends, if C4=R7 then.
      if (vsync && line_end_i) lines_q <= lines_q + 5'd1 == width ? 5'd0 : lines_q + 5'd1;
      ended_q <= vsync && line_end_i && lines_q + 5'd1 == width && c4_i != r7;
      assert (count_at_r3h == (r3h == (vsync ? 4'(lines_q + 5'd1) : 4'd0)));
      if (!vsync) assert (lines_q == 5'd0);
      if (ended_q) assert (!vsync);
    end
  end
endmodule
